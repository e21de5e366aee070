// Random legal schedules and the formula sets that ship, on the model and in the RTL.

import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { writeBundle } from '../support/bundle';
import { type Case, complete, core, form, project, title } from '../support/core';
import { isSampled } from '../support/full';
import { lockstep } from '../support/lockstep';
import { inFolder } from '../support/system';
import { gather } from './cases';

/** Every routine in a seeded random order, and then with some operations moved within their room. */
function shuffled(job: Case): Case {
  let draws = 0;
  const below = (bound: number) =>
    createHash('sha256')
      .update(`${title(job)} ${draws++}`)
      .digest()
      .readUInt32BE() % bound;
  const schedules: Record<string, core.Saved> = {};
  for (const { key } of core.board(project(job)).routines) {
    const edited = () => ({ ...project(job), edits: { ...job.edits, schedules }, view: { routine: key } });
    const { schedule, lanes } = core.board(edited());
    schedules[key] = { ...schedule, slots: schedule.slots.map((slot) => ({ ...slot, cycle: below(100) })) };
    schedules[key] = core.tighten(edited());
    for (const slot of schedules[key].slots) {
      const room = core.room(edited(), slot.operation, core.board(edited()).routine.length + 1);
      const [lane, first, last] = room[below(room.length)];
      Object.assign(slot, { unit: lanes[lane].name, cycle: first + below(last - first + 1) });
    }
  }
  return { ...job, edits: { ...job.edits, schedules } };
}

const TOYS: Case[] = [
  { curve: 'K-7', parameters: { digit: 7 } },
  { curve: 'B-7', parameters: { digit: 7 } },
  { design: 'folded', curve: 'K-7', parameters: { block: 7, word: 7 }, reload: [{ curve: 'B-7' }] },
];

const formulas = TOYS.flatMap((job) => {
  const { family, sets } = core.gallery(project(job));
  return sets
    .slice(1)
    .map(([name, text]) => [name, { ...job, edits: { formulas: { [family]: text } } }] as const);
});

const runs = [
  ...gather((cases) => cases.rescheduled).map((job) => ['verilator', 'random schedules', job] as const),
  ...formulas.map(([name, job]) => ['iverilog', `${name}, on random schedules`, job] as const),
];

for (const [index, [simulator, name, job]] of runs.entries()) {
  test.runIf(isSampled(index)).concurrent(`${simulator}: ${title(job)}, ${name}`, () =>
    inFolder(async (folder) => {
      const scalars =
        form(job.curve).width > 7 ? undefined : Array.from({ length: 128 }, (_, k) => String(k));
      const session = complete({ ...shuffled(job), scalars });
      expect(session.summary().matchesReference).toBe(true);
      expect(session.cycles()).not.toBe(complete({ ...job, scalars }).cycles());
      expect(await lockstep(session, folder, writeBundle(session, folder), simulator)).toBe(
        `AGREED on ${session.cycles() + 1} cycles`,
      );
    }),
  );
}
