// `schedule`: prints, checks or optimizes a routine's schedule.

import { count } from '../../shared/format';
import { boundsSentence, serialSentence } from '../../shared/loops';
import { refusal } from '../../shared/problems';
import * as core from '../../wasm/core';
import { protect } from '../files';
import type { RunOptions } from '../options';
import { complete, projectOf, wholeNumber } from '../options';
import type { Json } from '../print';
import { print, progress } from '../print';
import { writeText } from '../writing';

interface ScheduleOptions extends RunOptions, Json {
  routine?: string;
  optimize?: boolean;
  seconds: string;
  export?: core.BoardFormat;
  goal?: string;
  out?: string;
  force?: boolean;
}

/** The states between two looks at the clock. */
const STATES = 1000;

function search(project: core.Project, seconds: number): core.Progress {
  const end = performance.now() + 1000 * seconds;
  const optimizer = new core.Optimizer(project);
  for (;;) {
    const found = optimizer.advance(STATES);
    if (found.over || performance.now() >= end) return found;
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

/**
 * What a run says of a project's own formulas. Those that break the group law are refused, though they could be
 * scheduled. The project's schedules are left out, since their hazards are this command's to show.
 */
function remarksOnFormulas({ design, curve, parameters, edits }: core.Project): core.Summary['remarks'] {
  if (!edits?.formulas) return [];
  const hardware = { ...core.newProject(design), curve, parameters, edits: { formulas: edits.formulas } };
  return complete({ ...hardware, scalar: '1' }).summary().remarks;
}

function commentsOn(
  { routine, usage, note, hazards, bounds }: core.Board,
  found: core.Progress | undefined,
): string[] {
  const lines = [
    `${routine.title}: ${routine.cost || 'no arithmetic'}, ${routine.length} cycles, ${usage.registers} registers.`,
  ];
  if (bounds) lines.push(boundsSentence(routine, bounds));
  if (found?.registers !== undefined) lines.push(serialSentence(found.length, found.registers));
  else if (found)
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
    bounds: board.bounds,
  };
}

async function save(path: string, text: string, { force }: ScheduleOptions): Promise<void> {
  if (!force) protect(path, Buffer.from(text));
  await writeText(path, text);
}

async function exportBoard(
  project: core.Project,
  format: core.BoardFormat,
  options: ScheduleOptions,
): Promise<void> {
  const goal = options.goal === undefined ? undefined : wholeNumber('goal', options.goal);
  const text = core.exportBoard(project, format, goal);
  if (options.out) await save(options.out, text, options);
  else process.stdout.write(text);
}

export async function schedule(design: string | undefined, options: ScheduleOptions): Promise<void> {
  if (options.goal !== undefined && options.export !== 'lp')
    throw refusal('goal', 'Only the problem for a solver has a goal.', 'Add --export lp.');
  const given = projectOf(design, options);
  const remarks = remarksOnFormulas(given);
  const routine = routineKey(core.board(given).routines, options.routine);
  const project = { ...given, view: { routine } };
  const found = options.optimize ? search(project, wholeNumber('seconds', options.seconds)) : undefined;

  const scheduled = found ? withSchedule(project, found.schedule) : project;
  if (options.export) return exportBoard(scheduled, options.export, options);

  const board = core.board(scheduled);
  const changes = board.bounds && core.advice(project);
  const best = changes?.find(({ cycles }) => cycles < board.standard);
  const comments = [
    ...commentsOn(board, found),
    ...(best
      ? [`# The one change that helps most: ${best.text.toLowerCase()}, for ${best.cycles} cycles.`]
      : []),
    ...remarks.map(({ text, warning }) => `# ${warning ? 'Warning: ' : ''}${text}`),
  ];
  if (options.out) await save(options.out, [...comments, board.listing].join('\n'), options);
  print(
    options,
    { ...jsonOf(board, found), remarks, changes },
    options.out ? comments : [...comments, board.listing],
  );
  if (board.hazards.length > 0) process.exitCode = 1;
}
