import { casesOf, every, exceptional, ordinary, type RtlCases } from '../../support/cases';
import { type Case, core, project } from '../../support/core';

const folded = casesOf('folded');
const run = (curve: string, [block, word, capacity]: number[], scalars: string[]) =>
  folded(curve, { block, word, capacity }, scalars);

const thenLoading = (job: Case, ...curves: string[]): Case => ({
  ...job,
  reload: curves.map((curve) => ({ curve })),
});
/** With the formula set that ships under a title. */
const withSet = (job: Case, title: string): Case => {
  const text = Object.fromEntries(core.gallery(project(job)).sets)[title];
  if (!text) throw new Error(`no set is called ${title}`);
  return { ...job, edits: { formulas: { folded: text } } };
};

/** An addition that holds eleven more values at once, so that an address of the storage needs a fifth bit. */
function withManyValues(job: Case): Case {
  const names = Array.from({ length: 11 }, (_, index) => `P${index}`);
  const powers = names.map((name, index) => `${name} = ${names[index - 1] ?? 'X1'}^2\n`).join('');
  const [[, standard]] = core.gallery(project(job)).sets;
  const text = standard.replace('D = x2*Z3', `${powers}S = ${names.join(' + ')}\nD = x2*Z3 + S + S`);
  return { ...job, edits: { formulas: { folded: text } } };
}

export const cases: RtlCases = {
  corners: [
    folded('K-5', { block: 1, word: 1 }),
    folded('f=0x13 a=0 b=1', { block: 70, word: 64, capacity: 33 }),
    withManyValues(folded('K-7')),
    withSet(folded('B-7', { capacity: 32, loadable: true }), 'López–Dahab, with Z² and b'),
  ],
  simulated: [
    folded('K-11', { block: 512, word: 64, capacity: 40 }),
    folded('f=0x11b a=20 b=7', { block: 1, word: 1 }),
    folded('K-5', { loadable: true }),
    thenLoading(
      withSet(folded('B-7', { capacity: 32, loadable: true }), 'Jacobian'),
      'f=0x10000008d a=2 b=3',
      'K-13',
    ),
  ],
  lockstep: {
    iverilog: [
      run('K-5', [1, 1, 5], every(5)),
      run('K-7', [4, 2, 7], every(7)),
      run('B-7', [20, 9, 10], every(7)),
      run('K-13', [5, 5, 19], ['2004', '2001', '2003', '8191', '0', '1914']),
      { ...run('f=0x13 a=0 b=1', [3, 2, 4], every(4)), point: '1,0' },
      run('f=0x43 a=2a b=15', [3, 3, 12], every(6)),
      withManyValues(run('B-7', [7, 7, 7], ['45', '127'])),
      thenLoading(run('K-7', [4, 3, 13], ['45', '0']), 'B-11', 'f=0x13 a=0 b=1', 'K-13', 'K-13', 'K-5'),
    ],
    verilator: [
      run('K-163', [82, 4, 163], ordinary('K-163')),
      run('B-163', [288, 8, 571], ordinary('B-163')),
      thenLoading(run('K-163', [82, 32, 233], ordinary('K-163')), 'B-233', 'sect113r1'),
    ],
    full: [run('B-571', [288, 8, 571], ordinary('B-571')), run('K-233', [48, 48, 283], exceptional('K-233'))],
  },
  rescheduled: [thenLoading(withSet(folded('B-11', { capacity: 17 }), 'Projective'), 'K-17', 'B-7')],
  ecdh: [folded('K-163', { block: 163, word: 32, capacity: 200 })],
};
