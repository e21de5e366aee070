import { casesOf, exceptional, ordinary, type RtlCases } from '../../support/cases';
import { type Case, form, presets } from '../../support/core';

const fap = casesOf('fap');

/** A bit-serial multiplier is slow, so it gets fewer scalars. */
function run(curve: string, digit: number, multipliers: number, issue: string, more = {}): Case {
  const scalars = digit === 1 ? ordinary(curve) : exceptional(curve);
  return fap(curve, { digit, multipliers, issue, ...more }, scalars);
}

// On each curve: digit sizes 1, one that does not divide m, and m; each multiplier count; both issue rules.
const MAIN = [
  ['K-7', 3, 7],
  ['K-163', 11, 163],
  ['B-163', 11, 163],
] as const;
const covering = MAIN.flatMap(([curve, odd, m]) => [
  run(curve, m, 1, 'blocking'),
  run(curve, 1, 2, 'overlap'),
  run(curve, odd, 3, 'blocking'),
  run(curve, odd, 4, 'overlap'),
]);
const crossed = MAIN.flatMap(([curve, odd, m]) =>
  [1, odd, m].flatMap((digit) =>
    [1, 2, 3, 4].flatMap((count) => ['overlap', 'blocking'].map((issue) => run(curve, digit, count, issue))),
  ),
);

const split = (curve: string, processors: number, how: string, more = {}) =>
  run(curve, form(curve).width > 100 ? 41 : 4, 1, 'overlap', { processors, split: how, ...more });
const splits = (count: number) => [
  split('K-7', count, 'cyclic'),
  split('K-7', count, 'window'),
  split('B-7', count, 'window'),
];

const REGISTERED = { control: 'registered' };

export const cases: RtlCases = {
  corners: [
    fap('K-163'),
    fap('K-5', { digit: 5, multipliers: 4 }),
    fap('K-13', { digit: 1, multipliers: 3, method: 'ladder' }),
    fap('K-5', { processors: 8, split: 'window', divider: 16, clocks: 'three' }),
    fap('K-7', { processors: 3, split: 'independent', converters: 2, clocks: 'three' }),
    fap('B-7', { processors: 8, clocks: 'three' }),
    fap('B-11', { processors: 2, split: 'independent', clocks: 'three' }),
    fap('K-13', { processors: 2, split: 'independent', validate: true }),
    fap('B-7', { validate: true, digit: 7 }),
    fap('K-5', { ...REGISTERED, processors: 2, 'converter-stages': 3, clocks: 'three' }),
    fap('K-17', { ...REGISTERED, method: 'ladder', processors: 8 }),
  ],
  large: [fap('K-233', { digit: 1 }), fap('K-571', { multipliers: 2 }), fap('B-571', { digit: 571 })],
  simulated: [
    fap('K-5', {
      digit: 1,
      multipliers: 4,
      processors: 8,
      split: 'independent',
      converters: 8,
      divider: 16,
      validate: true,
    }),
    fap('K-7', { digit: 7, processors: 8, issue: 'blocking', validate: true }),
    fap('B-7', { digit: 1, processors: 8 }),
    fap('B-11', { processors: 2, split: 'independent', validate: true }),
  ],
  simulatedInFull: [fap('K-571', { digit: 32, validate: true })],
  lockstep: {
    iverilog: [
      run('K-5', 5, 4, 'overlap'),
      run('K-5', 2, 1, 'blocking', { method: 'ladder' }),
      run('B-7', 7, 3, 'overlap'),
      { ...run('K-11', 4, 1, 'overlap'), scalars: ['993', '991', '1931', '2047'] },
      { ...run('K-13', 5, 2, 'overlap'), scalars: ['1914', '2004', '2001', '2003', '8191'] },
      { ...run('K-17', 6, 1, 'blocking'), scalars: ['31219', '113990'] },
      { ...run('K-163', 41, 1, 'overlap'), scalars: ['0x3dcdb1d798c27449684a7c45c5e9eaf416d2523ae'] },
      ...splits(2),
      run('K-5', 5, 1, 'overlap', { ...REGISTERED, validate: true, 'converter-stages': 3, divider: 2 }),
      run('B-7', 3, 2, 'blocking', { ...REGISTERED, validate: true }),
      split('K-7', 3, 'cyclic', { ...REGISTERED, 'converter-stages': 4 }),
      split('B-7', 3, 'window', REGISTERED),
      split('K-7', 2, 'independent', { ...REGISTERED, 'converter-stages': 2 }),
      split('B-7', 2, 'independent', REGISTERED),
      split('K-5', 5, 'cyclic', { divider: 3, issue: 'blocking', multipliers: 2 }),
      split('K-5', 6, 'window', { method: 'ladder' }),
      split('K-5', 1, 'independent'),
      split('K-5', 2, 'cyclic', { validate: true }),
      split('B-7', 1, 'window', { validate: true }),
      split('K-7', 3, 'independent', { converters: 2, divider: 9 }),
      split('B-7', 4, 'independent'),
      { ...split('K-7', 2, 'independent'), scalars: ['45'] },
      { ...split('B-7', 2, 'independent'), scalars: ['70'] },
    ],
    verilator: [
      ...(process.env.TAUSCOPE_FULL ? crossed : covering),
      run('K-163', 11, 1, 'overlap', { ...REGISTERED, 'converter-stages': 8 }),
      run('B-163', 11, 1, 'overlap', REGISTERED),
      ...splits(3),
      ...splits(8),
      split('K-7', 7, 'window'),
      split('K-163', 4, 'cyclic'),
      { ...split('B-163', 2, 'window'), scalars: ['0x4000000000000000000056d018818f3ed5bdcb3cd'] },
      split('K-163', 3, 'independent', { converters: 2 }),
    ],
    full: [run('K-233', 16, 2, 'overlap'), run('B-283', 32, 1, 'overlap'), run('K-571', 64, 1, 'overlap')],
  },
  rescheduled: [
    fap('K-7', { digit: 4, multipliers: 3, processors: 2, validate: true }),
    fap('B-7', { digit: 7, multipliers: 2, processors: 2, split: 'independent' }),
    fap('K-163', { digit: 41, multipliers: 2 }),
  ],
  ecdh: [
    ...presets.filter(({ title }) => title.startsWith('Fast ECDH')),
    fap('K-163', { split: 'independent' }),
  ],
};
