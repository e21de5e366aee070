import { casesOf, exceptional, ordinary, type RtlCases } from '../../support/cases';
import { type Case, form, presets } from '../../support/core';
import { IS_FULL } from '../../support/full';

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
const FEWEST = { addition: 'seven', streaming: true };
const PROJECTIVE = { merge: 'projective' };
const AHEAD = { conversion: 'ahead' };

/** Every width, on the toys whose tables hold infinity and equal points. */
const tables = [3, 4, 5, 6].flatMap((width) => [
  run('K-5', 5, 1, 'overlap', { width, ...(width % 2 ? REGISTERED : FEWEST) }),
  split('K-5', 2 + (width % 2), width < 5 ? 'cyclic' : 'window', { width, ...FEWEST, ...PROJECTIVE }),
]);
/** Every depth of the F-function's pipeline. With a whole product in one digit, each stage holds another product. */
const pipelines = [0, 1, 2, 3].flatMap((stages) => [
  { ...run('B-11', 11, 1, 'overlap', { stages, streaming: true }), scalars: ['1234'] },
  { ...run('K-17', 3, 2, 'overlap', { stages, streaming: stages % 2 === 0 }), scalars: ['31219'] },
]);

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
    fap('K-5', {
      width: 6,
      processors: 3,
      ...PROJECTIVE,
      stages: 3,
      digit: 5,
      streaming: true,
      clocks: 'three',
    }),
    fap('K-13', { width: 3, processors: 3, split: 'independent', converters: 2, ...AHEAD, clocks: 'three' }),
    fap('B-7', { processors: 3, ...PROJECTIVE, stages: 0 }),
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
    fap('K-11', { width: 5, processors: 3, ...FEWEST, ...PROJECTIVE, validate: true, clocks: 'three' }),
    fap('K-7', { width: 4, processors: 2, split: 'independent', ...AHEAD, validate: true, clocks: 'three' }),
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
      ...tables,
      ...pipelines,
      split('K-5', 3, 'cyclic', { width: 3, ...REGISTERED, ...PROJECTIVE, validate: true, divider: 3 }),
      split('K-5', 3, 'window', { method: 'ladder', ...PROJECTIVE, streaming: true }),
      split('K-5', 1, 'independent', AHEAD),
      split('K-5', 3, 'independent', { ...AHEAD, converters: 2, divider: 9, width: 4, ...REGISTERED }),
      split('K-5', 3, 'independent', { width: 5, converters: 2 }),
      { ...split('K-7', 2, 'independent', { ...AHEAD, converters: 2 }), scalars: ['45'] },
    ],
    verilator: [
      ...(IS_FULL ? crossed : covering),
      run('K-163', 11, 1, 'overlap', { ...REGISTERED, 'converter-stages': 8 }),
      run('B-163', 11, 1, 'overlap', REGISTERED),
      run('K-163', 11, 1, 'overlap', { width: 5, ...FEWEST, ...REGISTERED }),
      run('K-163', 11, 1, 'overlap', { width: 4, ...FEWEST, ...PROJECTIVE, processors: 4 }),
      run('B-163', 11, 1, 'overlap', { streaming: true }),
      split('K-7', 5, 'window', { width: 6, ...FEWEST, ...PROJECTIVE }),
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
    fap('K-7', { digit: 3, width: 4, processors: 2, stages: 2, ...FEWEST, ...PROJECTIVE }),
  ],
  ecdh: [
    ...presets.filter(({ title }) => title.startsWith('Fast ECDH')),
    fap('K-163', { split: 'independent' }),
  ],
};
