// The model and the RTL agree on every signal in every cycle.

import { expect, test } from 'vitest';
import { sabotage, writeBundle } from '../support/bundle';
import { type Case, complete, core, order, title } from '../support/core';
import { lockstep } from '../support/lockstep';
import { inFolder } from '../support/system';

const every = (bits: number) => Array.from({ length: 2 ** bits }, (_, k) => String(k));

/** On a small toy, every scalar. Elsewhere an ordinary one, and for the τNAF its exceptional cases. */
function scalars(curve: string, digit: number) {
  const { width, defaultScalar } = core.form('fap', curve);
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

function compare(job: Case, simulator: 'verilator' | 'iverilog', prepare = (_folder: string) => {}) {
  return inFolder(async (folder) => {
    const session = complete(job);
    const sources = writeBundle(session, folder);
    prepare(folder);
    return { verdict: await lockstep(session, folder, sources, simulator), cycles: session.cycles() + 1 };
  });
}

for (const [simulator, jobs] of [
  ['verilator', process.env.TAUSCOPE_FULL ? full : covering],
  ['iverilog', small],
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
    sabotage(folder, 'rtl/fap_multiplier.v', '!rst_ni || start_i) c_q', '!rst_ni) c_q');
  const { verdict } = await compare(fap('K-7', 3, 1, 'overlap'), 'iverilog', plant);
  expect(verdict).toMatch(/^MISMATCH cycle \d+ fap\[0\]\.mul\[0\]\.c_q/);
});
