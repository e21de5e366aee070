// The commands that do what the Explore pages do.

import { count } from '../shared/format';
import { describe, problemsOf, refusal } from '../shared/problems';
import { formatSheet, type SheetFormat } from '../shared/sheets';
import {
  answer,
  comparison,
  essentials,
  fitSheet,
  type Point,
  paperSheet,
  publicationOf,
  QUANTITIES,
  type Row,
  regenerate,
  SCALARS,
  sweepSheet,
} from '../shared/space';
import * as core from '../wasm/core';
import { protect, write } from './files';
import { parameters, projectOf, type RunOptions, stored, wholeNumber } from './options';
import { type Json, print } from './print';

interface Tabular extends Json {
  format: SheetFormat;
  scalars?: string;
}

interface ScheduleOptions extends RunOptions, Json {
  routine?: string;
  optimize?: boolean;
  seconds: string;
  out?: string;
  force?: boolean;
}

interface SweepOptions extends RunOptions, Tabular {
  vary?: string[];
  maxCycles?: string;
  maxLuts?: string;
  fixedTime?: boolean;
  fixedBase?: boolean;
  mhz?: string;
  plot?: string;
}

const LARGEST = 1e9;

/** Shows how far a command is, on a terminal. */
function progress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

function optional(field: string, text: string | undefined): number | undefined {
  return text === undefined ? undefined : wholeNumber(field, text, LARGEST);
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

export function schedule(design: string, options: ScheduleOptions): void {
  const given = projectOf(design, options);
  const { routines } = core.board(given);
  const wanted = routines.find(({ key }) => [key, key.split('.')[1]].includes(options.routine));
  if (options.routine !== undefined && !wanted) {
    const keys = routines.map(({ key }) => key).join(', ');
    throw refusal('routine', `This hardware has no routine "${options.routine}".`, `It has ${keys}.`);
  }
  const shown = wanted ?? routines.find(({ legal }) => !legal) ?? routines.find(({ edited }) => edited);
  const project = { ...given, view: { routine: shown?.key } };
  const found = options.optimize
    ? search(project, wholeNumber('seconds', options.seconds, LARGEST))
    : undefined;
  progress('');
  const schedules = {
    ...project.edits?.schedules,
    ...(found && { [core.board(project).key]: found.schedule }),
  };
  const {
    key,
    routine,
    schedule: { slots },
    usage,
    hazards,
    note,
    listing,
    slack,
    lanes,
    utilization,
  } = core.board({ ...project, edits: { ...project.edits, schedules } });
  const verdict =
    found && (found.proven ? 'Proven optimal.' : `Not proven optimal: the lower bound is ${found.bound}.`);
  const comments = [
    `${routine.title}: ${routine.cost}, ${routine.length} cycles, ${usage.registers} registers.`,
    ...[verdict, note].filter((text) => text !== undefined),
    ...hazards.map(({ sentence }) => `Hazard: ${sentence}`),
  ].map((text) => `# ${text}`);
  if (options.out) {
    const bytes = Buffer.from([...comments, listing].join('\n'));
    if (!options.force) protect(options.out, bytes);
    write(options.out, [bytes]);
  }
  const summary = {
    routine: key,
    cost: routine.cost,
    cycles: routine.length,
    registers: usage.registers,
    slots: slots.map((slot) => ({
      ...slot,
      slack: slack[routine.operations.findIndex(({ id }) => id === slot.operation)],
    })),
    utilization: Object.fromEntries(utilization.map((share, lane) => [lanes[lane]?.name, share])),
    hazards,
    note,
    bound: found?.bound,
    proven: found?.proven,
  };
  print(options, summary, options.out ? comments : [...comments, listing]);
  if (hazards.length > 0) process.exitCode = 1;
}

/** A variant's row. One that is refused says why; a refused count of scalars ends the command. */
function measured(variant: core.Variant, scalars: number, quick: boolean): Row {
  try {
    return { variant, found: core.measure(variant, scalars, quick) };
  } catch (thrown) {
    const [problem] = problemsOf(thrown) ?? [];
    if (!problem || problem.field === 'scalars') throw thrown;
    return { variant, reason: describe(problem) };
  }
}

function exploration(options: SweepOptions, old: core.Exploration = {}): core.Exploration {
  const cycles = optional('max-cycles', options.maxCycles);
  const luts = optional('max-luts', options.maxLuts);
  const limit = cycles ?? luts;
  const { fixedTime = false, fixedBase = false, vary } = options;
  if (limit === undefined && (fixedTime || fixedBase))
    throw refusal('sweep', 'These options belong to a question.', 'Add --max-cycles or --max-luts.');
  const asked: core.Question | undefined =
    limit === undefined
      ? undefined
      : { goal: cycles === undefined ? 'fastest' : 'smallest', limit, fixedTime, fixedBase };
  const [x = '', y = ''] = options.plot?.split(',') ?? [];
  if (options.plot !== undefined && ![x, y].every((name) => QUANTITIES.some((other) => other === name)))
    throw refusal(
      'plot',
      `"${options.plot}" is not two quantities.`,
      `Write it like area,time. There are ${QUANTITIES.join(', ')}.`,
    );
  const axes = vary && parameters(vary.map((axis) => (axis.includes('=') ? axis : `${axis}=`)));
  return {
    ...old,
    axes: axes ?? old.axes,
    question: asked ?? (vary ? undefined : old.question),
    scalars: optional('scalars', options.scalars) ?? old.scalars,
    megahertz: optional('mhz', options.mhz) ?? old.megahertz,
    plot: options.plot === undefined ? old.plot : [x, y],
  };
}

export function sweep(design: string | undefined, options: SweepOptions): void {
  const base = projectOf(
    design ?? (options.project === undefined ? 'fap' : stored(options.project).design),
    options,
  );
  const explore = exploration(options, base.explore);
  const project = { ...base, explore };
  const { variants, refused } = core.candidates(project);
  const points: Point[] = [];
  for (const [index, variant] of variants.entries()) {
    progress(`${index} of ${variants.length}`);
    const { found, reason = '' } = measured(variant, explore.scalars ?? SCALARS, true);
    if (found) points.push({ variant, found });
    else refused.push([variant.name, reason]);
  }
  progress('');
  if (points.length === 0)
    throw refusal('vary', `No point can be built. ${refused[0]?.[1] ?? ''}`, 'Give other values.');
  const sheet = sweepSheet(project, points);
  const fits = core.fits();
  const found = explore.question && answer(explore.question, points);
  const entries = points.map(({ variant: { name, design, curve }, found }, index) => ({
    name,
    design,
    curve,
    ...found,
    front: sheet.rows[index]?.at(-1) === 'yes',
  }));
  const summary = {
    points: entries,
    refused: refused.map(([name, reason]) => ({ name, reason })),
    fits,
    answer: found && (entries[points.indexOf(found.best as Point)] ?? null),
  };
  const command = regenerate('sweep', core.writeLink(essentials('sweep', project)));
  // A question has hundreds of points, of which a reader wants the front.
  const brief = found ? { ...sheet, rows: sheet.rows.filter((row) => row.at(-1) === 'yes') } : sheet;
  const lines =
    options.format === 'text'
      ? [formatSheet(brief, 'text'), formatSheet(fitSheet(fits), 'text'), found?.sentence ?? '']
      : [formatSheet(sheet, options.format, command)];
  print(options, summary, lines);
  if (!options.json) for (const [name, reason] of refused) console.error(`Left out ${name}: ${reason}`);
  if (found && !found.best) process.exitCode = 1;
}

export function compare(options: Tabular & { project: string }): void {
  const base = stored(options.project);
  const explore = { ...base.explore, scalars: optional('scalars', options.scalars) ?? base.explore?.scalars };
  const { variants = [], scalars = SCALARS } = explore;
  if (variants.length === 0)
    throw refusal(
      'project',
      'It holds no comparison.',
      'Add variants on the Compare page, and save it again.',
    );
  const { publications } = core.papers();
  const rows = variants.map((variant): Row => {
    if (variant.published === undefined) return measured(variant, scalars, false);
    const published = publicationOf(variant, publications);
    return published ? { variant, published } : { variant, reason: 'No such row is known.' };
  });
  const command = regenerate('compare', core.writeLink(essentials('compare', { ...base, explore })));
  const entries = rows.map(({ variant: { name, design, curve }, found, published, reason }) => ({
    name,
    design,
    curve,
    ...found,
    published: published && { cycles: published.cycles, area: published.area },
    reason,
  }));
  print(options, { rows: entries }, [
    formatSheet(comparison('Comparison', rows, scalars), options.format, command),
  ]);
  if (rows.some(({ reason }) => reason !== undefined)) process.exitCode = 1;
}

export function papers(design: string | undefined, options: Json): void {
  const name = design === undefined ? undefined : core.newProject(design).design;
  const chosen = core.papers().papers.filter(({ about }) => name === undefined || about.name === name);
  const lines: string[] = [];
  const entries = chosen.map(({ about, paper: { tables, corrections }, scalars }) => {
    lines.push(`${about.paper}\nOur means are over ${scalars} seeded scalars.\n`);
    const computed = tables.map((table, index) => {
      progress(`${about.name}, ${table.name}`);
      const ours = table.rows.map((row, number) => row.ours && core.ours(about.name, index, number));
      lines.push(formatSheet(paperSheet(table, ours), 'text'));
      return {
        ...table,
        rows: table.rows.map(({ label, published, formula }, number) => ({
          label,
          published,
          formula,
          ours: ours[number],
        })),
      };
    });
    lines.push(
      'Where our copy of the paper needed a correction',
      ...corrections.map(([where, what]) => `  ${where}: ${what}`),
      '',
    );
    return {
      design: about.name,
      paper: about.paper,
      scalars,
      tables: computed,
      corrections: corrections.map(([where, what]) => ({ where, what })),
    };
  });
  progress('');
  print(options, { papers: entries }, lines);
}
