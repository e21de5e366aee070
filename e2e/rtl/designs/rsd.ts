import { casesOf, every, ordinary, type RtlCases } from '../../support/cases';

const rsd = casesOf('rsd');

/** It is longer than the paper's ROM, and jumps beyond that ROM's end. */
const LONG_PROGRAM = `INI\n${'WPA\n'.repeat(3)}${'NOP\n'.repeat(14)}CMP 2,1\nJMP 21\nWPA\nXPD\nFIN`;

export const cases: RtlCases = {
  corners: [rsd('P-8', { block: 32, validate: true }), rsd('P-16', { interval: 2 })],
  simulated: [rsd('P-8', { block: 16, interval: 3, validate: true })],
  lockstep: {
    iverilog: [
      rsd('P-8', {}, ['0', '1', '2', '45', '226', '227', '228', '229', '255']),
      rsd('P-8', { block: 16, interval: 2, balanced: true, validate: true }, ['229', '227']),
      { ...rsd('P-16', { interval: 3 }, ['1']), edits: { programs: { rsd: LONG_PROGRAM } } },
    ],
    verilator: [rsd('P-256', {}, ordinary('P-256')), rsd('P-8', { block: 8, balanced: true }, every(8))],
    full: [
      rsd('P-192', { block: 8, validate: true }, ['0x1234']),
      rsd('P-192', { block: 256 }, ['0x1234']),
      rsd('P-224', { block: 64, interval: 3, balanced: true }, ['0x123456']),
    ],
  },
};
