// `schedule`: prints, checks or optimizes a routine's schedule.

import { count } from '../../shared/format';
import { refusal } from '../../shared/problems';
import * as core from '../../wasm/core';
import { protect, write } from '../files';
import type { RunOptions } from '../options';
import { projectOf, wholeNumber } from '../options';
import type { Json } from '../print';
import { print, progress } from '../print';

interface ScheduleOptions extends RunOptions, Json {
  routine?: string;
  optimize?: boolean;
  seconds: string;
  out?: string;
  force?: boolean;
}

function search(project: core.Project, seconds: number): core.Progress {
  const optimizer = new core.Optimizer(project);
  const end = Date.now() + 1000 * seconds;
  for (;;) {
    const found = optimizer.advance(20_000);
    if (found.over || Date.now() >= end) return found;
    progress(`${found.length} cycles, at least ${found.bound}; ${count(found.states)} states`);
  }
}

/** The routine of that name, with or without its family. With no name: an illegal one, or else an edited one. */
function routineKey(routines: core.RoutineEntry[], name: string | undefined): string | undefined {
  if (name === undefined) {
    const notable = routines.find(({ legal }) => !legal) ?? routines.find(({ edited }) => edited);
    return notable?.key;
  }
  const keys = routines.map(({ key }) => key);
  const named = keys.find((key) => key === name || key.split('.')[1] === name);
  if (named === undefined)
    throw refusal('routine', `This hardware has no routine "${name}".`, `It has ${keys.join(', ')}.`);
  return named;
}

function withSchedule(project: core.Project, saved: core.Saved): core.Project {
  const { key } = core.board(project);
  const schedules = { ...project.edits?.schedules, [key]: saved };
  return { ...project, edits: { ...project.edits, schedules } };
}

function commentsOn(
  { routine, usage, note, hazards }: core.Board,
  found: core.Progress | undefined,
): string[] {
  const lines = [
    `${routine.title}: ${routine.cost}, ${routine.length} cycles, ${usage.registers} registers.`,
  ];
  if (found)
    lines.push(found.proven ? 'Proven optimal.' : `Not proven optimal: the lower bound is ${found.bound}.`);
  if (note !== undefined) lines.push(note);
  for (const { sentence } of hazards) lines.push(`Hazard: ${sentence}`);
  return lines.map((text) => `# ${text}`);
}

function jsonOf(board: core.Board, found: core.Progress | undefined): object {
  const { routine, lanes } = board;
  const slackOf = (operation: string): number | undefined =>
    board.slack[routine.operations.findIndex(({ id }) => id === operation)];
  return {
    routine: board.key,
    cost: routine.cost,
    cycles: routine.length,
    registers: board.usage.registers,
    slots: board.schedule.slots.map((slot) => ({ ...slot, slack: slackOf(slot.operation) })),
    utilization: Object.fromEntries(board.utilization.map((share, lane) => [lanes[lane]?.name, share])),
    hazards: board.hazards,
    note: board.note,
    bound: found?.bound,
    proven: found?.proven,
  };
}

export function schedule(design: string | undefined, options: ScheduleOptions): void {
  const given = projectOf(design, options);
  const routine = routineKey(core.board(given).routines, options.routine);
  const project = { ...given, view: { routine } };
  const found = options.optimize ? search(project, wholeNumber('seconds', options.seconds)) : undefined;
  progress('');

  const board = core.board(found ? withSchedule(project, found.schedule) : project);
  const comments = commentsOn(board, found);
  if (options.out) {
    const bytes = Buffer.from([...comments, board.listing].join('\n'));
    if (!options.force) protect(options.out, bytes);
    write(options.out, [bytes]);
  }
  print(options, jsonOf(board, found), options.out ? comments : [...comments, board.listing]);
  if (board.hazards.length > 0) process.exitCode = 1;
}
