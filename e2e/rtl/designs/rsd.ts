import { casesOf, every, ordinary, type RtlCases } from '../../support/cases';
import type { Case } from '../../support/core';

const rsd = casesOf('rsd');

/** It is longer than the paper's ROM, and jumps beyond that ROM's end. */
const LONG_PROGRAM = `INI\n${'WPA\n'.repeat(3)}${'NOP\n'.repeat(14)}CMP 2,1\nJMP 21\nWPA\nXPD\nFIN`;

/** Each exceptional case of the added instructions, and a second INI in the midst of them. */
const EXCEPTIONS = `INI WPS WPS XPS SWP WPD WPS CSW NAF SGN CSW LSB SGN SWP INI
  SWP WPA WPS SWP WPA WPS WPS SWP WPA SWP XPS FIN`.replace(/\s+/g, '\n');

/** It doubles for ever if the top bit of k is 1, and spins if the next one is. If both are 0, it gives P. */
const STUCK = `INI\nWPA\nCMP key,0\nJMP 8\nCMP last,1\nCMP key,0\nJMP 6\nFIN\nWPD\nJMP 8`;

const running = (program: string, job: Case): Case => ({ ...job, edits: { programs: { rsd: program } } });

export const cases: RtlCases = {
  corners: [
    rsd('P-8', { block: 32, validate: true }),
    rsd('P-16', { interval: 2 }),
    rsd('P-8', { method: 'ladder', watchdog: true, limit: 10_000 }),
    rsd('P-8', { watchdog: true, limit: 1 }),
  ],
  simulated: [
    rsd('P-8', { block: 16, interval: 3, validate: true }),
    rsd('P-8', { method: 'naf', watchdog: true, validate: true }),
  ],
  lockstep: {
    iverilog: [
      rsd('P-8', {}, ['0', '1', '2', '45', '226', '227', '228', '229', '255']),
      rsd('P-8', { block: 16, interval: 2, balanced: true, validate: true }, ['229', '227']),
      running(LONG_PROGRAM, rsd('P-16', { interval: 3 }, ['1'])),
      running(EXCEPTIONS, rsd('P-8', {}, ['3', '129'])),
      // It runs past its last word, and so starts over.
      running('INI\nNAF\nWPS\nSWP', rsd('P-8', { watchdog: true, limit: 35 }, ['3', '4'])),
      rsd('P-16', { method: 'naf', balanced: true, validate: true }, ['0xffd9', '0xd555']),
    ],
    verilator: [
      rsd('P-8', { block: 8, balanced: true }, every(8)),
      rsd('P-8', { method: 'right-to-left' }, every(8)),
      // This limit lets some scalars through, and stops the others.
      rsd('P-8', { method: 'naf', watchdog: true, limit: 80 }, every(8)),
      rsd('P-8', { method: 'ladder', watchdog: true }, every(8)),
      running(STUCK, rsd('P-8', { watchdog: true }, ['128', '1', '64', '2'])),
    ],
    full: [
      rsd('P-256', {}, ordinary('P-256')),
      rsd('P-256', { method: 'naf', watchdog: true }, ordinary('P-256')),
      rsd('P-192', { method: 'ladder' }, ['0x1234']),
      rsd('P-192', { block: 8, validate: true }, ['0x1234']),
      rsd('P-192', { block: 256 }, ['0x1234']),
      rsd('P-224', { block: 64, interval: 3, balanced: true }, ['0x123456']),
    ],
  },
};
