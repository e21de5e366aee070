import { casesOf, every, exceptional, ordinary, type RtlCases } from '../../support/cases';

const folded = casesOf('folded');
const run = (curve: string, [block, word, capacity]: number[], scalars: string[]) =>
  folded(curve, { block, word, capacity }, scalars);

export const cases: RtlCases = {
  corners: [
    folded('K-5', { block: 1, word: 1 }),
    folded('f=0x13 a=0 b=1', { block: 70, word: 64, capacity: 33 }),
  ],
  simulated: [
    folded('K-11', { block: 512, word: 64, capacity: 40 }),
    folded('f=0x11b a=20 b=7', { block: 1, word: 1 }),
  ],
  lockstep: {
    iverilog: [
      run('K-5', [1, 1, 5], every(5)),
      run('K-7', [4, 2, 7], every(7)),
      run('B-7', [20, 9, 10], every(7)),
      run('K-13', [5, 5, 19], ['2004', '2001', '2003', '8191', '0', '1914']),
      { ...run('f=0x13 a=0 b=1', [3, 2, 4], every(4)), point: '1,0' },
      run('f=0x43 a=2a b=15', [3, 3, 12], every(6)),
    ],
    verilator: [
      run('K-163', [82, 4, 163], ordinary('K-163')),
      run('B-163', [288, 8, 571], ordinary('B-163')),
    ],
    full: [run('B-571', [288, 8, 571], ordinary('B-571')), run('K-233', [48, 48, 283], exceptional('K-233'))],
  },
  ecdh: [folded('K-163', { block: 163, word: 32, capacity: 200 })],
};
