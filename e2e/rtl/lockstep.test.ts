// The model and the RTL agree on every signal in every cycle.

import { expect, test } from 'vitest';
import { sabotage, writeBundle } from '../support/bundle';
import { type Case, complete, form, order, title } from '../support/core';
import { lockstep } from '../support/lockstep';
import { inFolder } from '../support/system';

const every = (bits: number) => Array.from({ length: 2 ** bits }, (_, k) => String(k));

/** On a small toy, every scalar. Elsewhere an ordinary one, and for the τNAF its exceptional cases. */
function scalars(curve: string, digit: number) {
  const { width, defaultScalar } = form(curve);
  if (width <= 7) return every(width);
  const n = order(curve);
  if (digit === 1) return [defaultScalar];
  const special = curve.startsWith('K')
    ? [n - 2n, n, 0n, n + 1n, 2n ** BigInt(Math.min(32, width - 1))]
    : [n - 1n];
  return [defaultScalar, ...special.map(String)];
}

function fap(curve: string, digit: number, multipliers: number, issue: string, more = {}): Case {
  return { curve, parameters: { digit, multipliers, issue, ...more }, scalars: scalars(curve, digit) };
}

// On each curve: digit sizes 1, one that does not divide m, and m; each multiplier count; both issue rules.
const MAIN = [
  ['K-7', 3, 7],
  ['K-163', 11, 163],
  ['B-163', 11, 163],
] as const;
const covering = MAIN.flatMap(([curve, odd, m]) => [
  fap(curve, m, 1, 'blocking'),
  fap(curve, 1, 2, 'overlap'),
  fap(curve, odd, 3, 'blocking'),
  fap(curve, odd, 4, 'overlap'),
]);
const crossed = MAIN.flatMap(([curve, odd, m]) =>
  [1, odd, m].flatMap((digit) =>
    [1, 2, 3, 4].flatMap((count) => ['overlap', 'blocking'].map((issue) => fap(curve, digit, count, issue))),
  ),
);
const full = [
  ...crossed,
  fap('K-233', 16, 2, 'overlap'),
  fap('B-283', 32, 1, 'overlap'),
  fap('K-571', 64, 1, 'overlap'),
];

// Icarus compiles at once and knows x, so it takes the many small cases.
const small: Case[] = [
  fap('K-5', 5, 4, 'overlap'),
  fap('K-5', 2, 1, 'blocking', { method: 'ladder' }),
  fap('B-7', 7, 3, 'overlap'),
  { ...fap('K-11', 4, 1, 'overlap'), scalars: ['993', '991', '1931', '2047'] },
  { ...fap('K-13', 5, 2, 'overlap'), scalars: ['1914', '2004', '2001', '2003', '8191'] },
  { ...fap('K-17', 6, 1, 'blocking'), scalars: ['31219', '113990'] },
  { ...fap('K-163', 41, 1, 'overlap'), scalars: ['0x3dcdb1d798c27449684a7c45c5e9eaf416d2523ae'] },
];

const FORMS = [
  { algorithm: 'lazy' },
  { algorithm: 'double-lazy' },
  { stages: 1 },
  { stages: 2 },
  { stages: 3 },
];
const converter = (curve: string, parameters: object, scalars: string[]): Case => ({
  design: 'converter',
  curve,
  parameters: { ...parameters },
  scalars,
});
const converters = FORMS.flatMap((shape) => [
  converter('K-5', shape, every(5)),
  converter('K-7', { ...shape, adders: 'ripple' }, every(7)),
  converter('K-11', shape, every(11)),
  converter(
    'K-13',
    shape,
    every(13).filter((_, k) => k % 7 === 6),
  ),
  converter('K-163', shape, [...scalars('K-163', 11), '0x3dcdb1d798c27449684a7c45c5e9eaf416d2523ae']),
  converter('K-233', shape, [...scalars('K-233', 11), String(200n << 225n)]),
  converter('K-571', shape, [form('K-571').defaultScalar]),
]);

const split = (curve: string, processors: number, how: string, more = {}) =>
  fap(curve, form(curve).width > 100 ? 41 : 4, 1, 'overlap', { processors, split: how, ...more });
const splits = (count: number) => [
  split('K-7', count, 'cyclic'),
  split('K-7', count, 'window'),
  split('B-7', count, 'window'),
];
const parallel = [
  ...splits(2),
  split('K-5', 5, 'cyclic', { divider: 3, issue: 'blocking', multipliers: 2 }),
  split('K-5', 6, 'window', { method: 'ladder' }),
  split('K-5', 1, 'independent'),
  split('K-5', 2, 'cyclic', { validate: true }),
  split('B-7', 1, 'window', { validate: true }),
  split('K-7', 3, 'independent', { converters: 2, divider: 9 }),
  split('B-7', 4, 'independent'),
  { ...split('K-7', 2, 'independent'), scalars: ['45'] },
  { ...split('B-7', 2, 'independent'), scalars: ['70'] },
];
const wide = [
  converter('K-283', { stages: 3 }, scalars('K-283', 11)),
  converter('K-163', { algorithm: 'double-lazy' }, scalars('K-163', 11)),
  ...splits(3),
  ...splits(8),
  split('K-7', 7, 'window'),
  split('K-163', 4, 'cyclic'),
  { ...split('B-163', 2, 'window'), scalars: ['0x4000000000000000000056d018818f3ed5bdcb3cd'] },
  split('K-163', 3, 'independent', { converters: 2 }),
];

const ecm = (curve: string, parameters: object, given = scalars(curve, 11)): Case => ({
  design: 'ecm',
  curve,
  parameters: { ...parameters },
  scalars: given,
});
const STAGES = [1, 2, 3, 4, 5, 6, 7, 8];
const pipelines = (curve: string) => STAGES.map((stages) => ecm(curve, { stages }));
const unforwarded = (curve: string) =>
  STAGES.slice(1).map((stages) => ecm(curve, { stages, forwarding: false, lut: 4 }));
const toyPipelines = [
  ...pipelines('K-5'),
  ...unforwarded('K-5'),
  ecm('B-7', { validate: true }),
  ecm('K-5', { stages: 8, threshold: 11, validate: true }),
  ecm('K-13', { stages: 2, threshold: 1, lut: 4, validate: true }),
  ecm('K-17', { stages: 7, threshold: 9, forwarding: false }),
];
wide.push(...pipelines('K-17'), ecm('B-163', {}));
full.push(
  ...pipelines('B-163'),
  ...unforwarded('B-163'),
  ecm('K-233', { validate: true }),
  ecm('B-571', { stages: 6 }),
);

const folded = (curve: string, [block, word, capacity]: number[], given: string[], point?: string): Case => ({
  design: 'folded',
  curve,
  parameters: { block, word, capacity },
  scalars: given,
  point,
});
const folds = [
  folded('K-5', [1, 1, 5], every(5)),
  folded('K-7', [4, 2, 7], every(7)),
  folded('B-7', [20, 9, 10], every(7)),
  folded('K-13', [5, 5, 19], ['2004', '2001', '2003', '8191', '0', '1914']),
  folded('f=0x13 a=0 b=1', [3, 2, 4], every(4), '1,0'),
  folded('f=0x43 a=2a b=15', [3, 3, 12], every(6)),
];
wide.push(
  folded('K-163', [82, 4, 163], scalars('K-163', 1)),
  folded('B-163', [288, 8, 571], scalars('B-163', 1)),
);
full.push(
  folded('B-571', [288, 8, 571], scalars('B-571', 1)),
  folded('K-233', [48, 48, 283], scalars('K-233', 11)),
);

const rsd = (curve: string, parameters: object, given: string[], program?: string): Case => ({
  design: 'rsd',
  curve,
  parameters: { ...parameters },
  scalars: given,
  edits: program ? { programs: { rsd: program } } : undefined,
});
const signed = [
  rsd('P-8', {}, ['0', '1', '2', '45', '226', '227', '228', '229', '255']),
  rsd('P-8', { block: 16, interval: 2, balanced: true, validate: true }, ['229', '227']),
  rsd(
    'P-16',
    { interval: 3 },
    ['1'],
    `INI\n${'WPA\n'.repeat(3)}${'NOP\n'.repeat(14)}CMP 2,1\nJMP 21\nWPA\nXPD\nFIN`,
  ),
];
wide.push(rsd('P-256', {}, scalars('P-256', 1)), rsd('P-8', { block: 8, balanced: true }, every(8)));
full.push(
  rsd('P-192', { block: 8, validate: true }, ['0x1234']),
  rsd('P-192', { block: 256 }, ['0x1234']),
  rsd('P-224', { block: 64, interval: 3, balanced: true }, ['0x123456']),
);

function compare(job: Case, simulator: 'verilator' | 'iverilog', prepare = (_folder: string) => {}) {
  return inFolder(async (folder) => {
    const session = complete(job);
    const sources = writeBundle(session, folder);
    prepare(folder);
    return { verdict: await lockstep(session, folder, sources, simulator), cycles: session.cycles() + 1 };
  });
}

for (const [simulator, jobs] of [
  ['verilator', process.env.TAUSCOPE_FULL ? [...full, ...wide] : [...covering, ...wide]],
  ['iverilog', [...small, ...converters, ...parallel, ...toyPipelines, ...folds, ...signed]],
] as const) {
  for (const job of jobs) {
    test.concurrent(`${simulator}: ${title(job)}`, async () => {
      const { verdict, cycles } = await compare(job, simulator);
      expect(verdict).toBe(`AGREED on ${cycles} cycles`);
    });
  }
}

test('a difference that leaves the result alone is still caught', async () => {
  const plant = (folder: string) =>
    sabotage(folder, 'rtl/tauscope_fap_multiplier.v', '!rst_ni || start_i) c_q', '!rst_ni) c_q');
  const { verdict } = await compare(fap('K-7', 3, 1, 'overlap'), 'iverilog', plant);
  expect(verdict).toMatch(/^MISMATCH cycle \d+ fap\[0\]\.mul\[0\]\.c_q/);
});
