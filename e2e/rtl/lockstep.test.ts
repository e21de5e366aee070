// The model and the RTL agree on every signal in every cycle.

import { expect, test } from 'vitest';
import { sabotage, writeBundle } from '../support/bundle';
import { every } from '../support/cases';
import { type Case, complete, title } from '../support/core';
import { IS_FULL, isSampled } from '../support/full';
import { lockstep } from '../support/lockstep';
import { inFolder } from '../support/system';
import { gather } from './cases';

function compare(job: Case, simulator: 'verilator' | 'iverilog', prepare = (_folder: string) => {}) {
  return inFolder(async (folder) => {
    const session = complete(job);
    const sources = writeBundle(session, folder);
    prepare(folder);
    return { verdict: await lockstep(session, folder, sources, simulator), cycles: session.cycles() + 1 };
  });
}

const inFull = IS_FULL ? gather((cases) => cases.lockstep.full) : [];

for (const simulator of ['verilator', 'iverilog'] as const) {
  const listed = gather((cases) => cases.lockstep[simulator]);
  const sampled = gather((cases) => cases.lockstep[simulator].filter((_, index) => isSampled(index)));
  for (const job of simulator === 'verilator' ? [...listed, ...inFull] : listed) {
    test.runIf(IS_FULL || sampled.includes(job)).concurrent(`${simulator}: ${title(job)}`, async () => {
      const { verdict, cycles } = await compare(job, simulator);
      expect(verdict).toBe(`AGREED on ${cycles} cycles`);
    });
  }
}

test('a difference that leaves the result alone is still caught', async () => {
  const plant = (folder: string) =>
    sabotage(
      folder,
      'rtl/tauscope_fap_multiplier.v',
      '!rst_ni || (start_i && !STREAMING)) c_q',
      '!rst_ni) c_q',
    );
  const job = { curve: 'K-7', parameters: { digit: 3 }, scalars: every(7) };
  const { verdict } = await compare(job, 'iverilog', plant);
  expect(verdict).toMatch(/^MISMATCH cycle \d+ fap\[0\]\.mul\[0\]\.c_q/);
});
