// `sweep`: a design's configurations, or a question put to all designs.

import { refusal } from '../../shared/problems';
import { essentials, regenerate } from '../../shared/regenerate';
import { formatSheet } from '../../shared/sheets';
import type { Point } from '../../shared/space';
import { answer, QUANTITIES, SCALARS } from '../../shared/space';
import { fitSheet, sweepSheet } from '../../shared/tables';
import * as core from '../../wasm/core';
import type { RunOptions } from '../options';
import { optionalNumber, projectOf } from '../options';
import { print } from '../print';
import type { Tabular } from './measuring';
import { measureAll } from './measuring';

interface SweepOptions extends RunOptions, Tabular {
  vary?: string[];
  maxCycles?: string;
  maxMicroseconds?: string;
  maxLuts?: string;
  fixedTime?: boolean;
  fixedBase?: boolean;
  mhz?: string;
  plot?: string;
}

function questionOf(options: SweepOptions): core.Question | undefined {
  const { fixedTime = false, fixedBase = false } = options;
  const cycles = optionalNumber('max-cycles', options.maxCycles);
  const microseconds = optionalNumber('max-microseconds', options.maxMicroseconds);
  const luts = optionalNumber('max-luts', options.maxLuts);
  if (cycles !== undefined) return { goal: 'smallest', limit: cycles, fixedTime, fixedBase };
  if (microseconds !== undefined)
    return { goal: 'smallest', limit: microseconds, microseconds: true, fixedTime, fixedBase };
  if (luts !== undefined) return { goal: 'fastest', limit: luts, fixedTime, fixedBase };
  if (fixedTime || fixedBase)
    throw refusal(
      'sweep',
      'These options belong to a question.',
      'Add --max-cycles, --max-microseconds or --max-luts.',
    );
  return undefined;
}

function plotOf(text: string): [string, string] {
  const [x = '', y = ''] = text.split(',');
  const isQuantity = (name: string): boolean => QUANTITIES.some((other) => other === name);
  if (isQuantity(x) && isQuantity(y)) return [x, y];
  throw refusal(
    'plot',
    `"${text}" is not two quantities.`,
    `Write it like area,time. There are ${QUANTITIES.join(', ')}.`,
  );
}

/** The values of each axis, as they were typed. One that is named twice has those of both. */
function axesOf(vary: string[]): Record<string, string> {
  const axes = new Map<string, string>();
  for (const axis of vary) {
    const [typed = '', ...rest] = axis.split('=');
    const name = typed.trim().toLowerCase();
    axes.set(name, [axes.get(name), rest.join('=')].filter(Boolean).join(','));
  }
  return Object.fromEntries(axes);
}

/** The options replace what the project holds. Axes also end a question that it holds. */
function exploration(options: SweepOptions, old: core.Exploration = {}): core.Exploration {
  const { vary } = options;
  const question = questionOf(options) ?? (vary ? undefined : old.question);
  const plot = options.plot === undefined ? old.plot : plotOf(options.plot);
  const axes = vary ? axesOf(vary) : old.axes;
  const scalars = optionalNumber('scalars', options.scalars) ?? old.scalars;
  const megahertz = optionalNumber('mhz', options.mhz, { least: 1 }) ?? old.megahertz;
  return { ...old, axes, question, scalars, megahertz, plot };
}

/** A question is put to every design, so none need be named. The catalog's first then lends its usual curve. */
function impliedDesign({ project, preset }: SweepOptions): string | undefined {
  const namesDesign = project !== undefined || preset !== undefined;
  return namesDesign ? undefined : core.catalog().designs[0]?.about.name;
}

/** Measures every candidate. `refused` has the name of each that cannot be built or run, and the reason. */
async function measureCandidates(
  project: core.Project,
): Promise<{ points: Point[]; refused: [string, string][] }> {
  const { variants, refused } = core.candidates(project);
  const points: Point[] = [];
  const rows = await measureAll(variants, project.explore?.scalars ?? SCALARS, true);
  for (const { variant, found, reason = '' } of rows) {
    if (found) points.push({ variant, found });
    else refused.push([variant.name, reason]);
  }
  return { points, refused };
}

export async function sweep(design: string | undefined, options: SweepOptions): Promise<void> {
  const base = projectOf(design ?? impliedDesign(options), options);
  const explore = exploration(options, base.explore);
  const project = { ...base, explore };
  const { points, refused } = await measureCandidates(project);
  if (points.length === 0)
    throw refusal('vary', `No point can be built. ${refused[0]?.[1] ?? ''}`, 'Give other values.');

  const sheet = sweepSheet(project, points);
  const isOnFront = (row: core.Cell[] | undefined): boolean => row?.at(-1) === 'yes';
  const fits = core.fits();
  const reply = explore.question && answer(explore.question, points, explore.megahertz);
  const entries = points.map(({ variant: { name, design, curve }, found }, index) => ({
    name,
    design,
    curve,
    ...found,
    front: isOnFront(sheet.rows[index]),
  }));
  const best = entries.find((_, index) => points[index] === reply?.best);
  const json = {
    points: entries,
    refused: refused.map(([name, reason]) => ({ name, reason })),
    fits,
    answer: reply && (best ?? null),
  };

  const command = regenerate('sweep', core.writeLink(essentials('sweep', project)));
  // A question has hundreds of points, of which a reader wants the front.
  const brief = reply ? { ...sheet, rows: sheet.rows.filter(isOnFront) } : sheet;
  const lines =
    options.format === 'text'
      ? [formatSheet(brief, 'text'), formatSheet(fitSheet(fits), 'text'), reply?.sentence ?? '']
      : [formatSheet(sheet, options.format, command)];
  print(options, json, lines);
  if (!options.json) for (const [name, reason] of refused) console.error(`Left out ${name}: ${reason}`);
  if (reply && !best) process.exitCode = 1;
}
