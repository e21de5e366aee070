// Measured variants as tables, fronts and answers, for the app and the command line alike.

import type {
  Cell,
  Fit,
  Measurement,
  Ours,
  PaperTable,
  Project,
  Publication,
  Question,
  Sheet,
  Variant,
} from '../wasm/core';
import { count } from './format';

/** The seeded scalars that a variant is run on, unless the project says otherwise. */
export const SCALARS = 16;

export interface Point {
  variant: Variant;
  found: Measurement;
}

/** A row of a comparison: measured, published, or else with the reason why it is neither. */
export interface Row {
  variant: Variant;
  found?: Measurement;
  published?: Publication;
  reason?: string;
}

export interface Quantity {
  label: string;
  /** Whether more is better. */
  rising: boolean;
  of: (found: Measurement) => number;
}

export const QUANTITIES = ['area', 'flip-flops', 'latency', 'time', 'throughput'] as const;

/** No clock frequency is known. Without one that the user assumes, time is counted in LUT delays. */
export function quantity(name: string, megahertz?: number): Quantity {
  const period = ({ area }: Measurement): number => (megahertz ? 1 / megahertz : area.levels);
  switch (name) {
    case 'flip-flops':
      return { label: 'flip-flops', rising: false, of: ({ area }) => area.flipFlops };
    case 'latency':
      return { label: 'mean cycles', rising: false, of: ({ mean }) => mean };
    case 'time': {
      const label = megahertz ? `µs at ${megahertz} MHz` : 'time in LUT delays';
      return { label, rising: false, of: (found) => found.mean * period(found) };
    }
    case 'throughput': {
      const label = megahertz ? `results a second at ${megahertz} MHz` : 'results in a million LUT delays';
      return { label, rising: true, of: (found) => 1e6 / (found.interval * period(found)) };
    }
    default:
      return { label: 'LUTs', rising: false, of: ({ area }) => area.luts };
  }
}

/** The correct points that no other beats in both quantities, from the best in `x` on. */
export function paretoFront(points: Point[], x: Quantity, y: Quantity): Point[] {
  const cost = ({ rising, of }: Quantity, { found }: Point): number => (rising ? -of(found) : of(found));
  const front: Point[] = [];
  for (const point of points.toSorted((a, b) => cost(x, a) - cost(x, b) || cost(y, a) - cost(y, b))) {
    const last = front.at(-1);
    if (point.found.correct && (!last || cost(y, point) < cost(y, last))) front.push(point);
  }
  return front;
}

/** Whether a core is of the kind that a question is about. */
export function qualifies({ fixedTime, fixedBase }: Question, found: Measurement): boolean {
  return (found.fixedTime || !fixedTime) && (fixedBase || !found.fixedBase);
}

/** The answer to a question, if there is one, and a sentence either way. */
export function answer(question: Question, points: Point[]): { best?: Point; sentence: string } {
  const area = quantity('area');
  const latency = quantity('latency');
  const [least, limited] = question.goal === 'smallest' ? [area, latency] : [latency, area];
  const front = paretoFront(
    points.filter(({ found }) => qualifies(question, found)),
    least,
    limited,
  );
  const best = front.find(({ found }) => limited.of(found) <= question.limit);
  const kind = `${question.fixedTime ? 'fixed-time ' : ''}core within ${count(question.limit)} ${limited.label}`;
  const describe = ({ variant, found }: Point): string =>
    `${variant.name}: ${count(Math.round(found.mean))} cycles (simulated) and ${count(found.area.luts)} LUTs (${found.area.origin})`;
  const nearest = front.at(-1);
  if (best) return { best, sentence: `The ${question.goal} ${kind} is ${describe(best)}.` };
  return { sentence: `There is no ${kind}.${nearest ? ` The nearest is ${describe(nearest)}.` : ''}` };
}

export function publicationOf({ design, published }: Variant, all: Publication[]): Publication | undefined {
  return all.find(({ variant }) => variant.design === design && variant.published === published);
}

const COLUMNS = [
  'Mean',
  'Spread',
  'Worst',
  'Waiting',
  'M',
  'S',
  'A',
  'Registers',
  'LUTs',
  'Flip-flops',
  'Levels',
];

function cells({ found, published, reason = '' }: Row): Cell[] {
  if (!found) {
    const note = published ? `published, without conversion; ${published.area}` : reason;
    return [published?.cycles ?? '', ...COLUMNS.slice(1).map(() => ''), note];
  }
  const { mean, spread, worst, conversion, operations, registers, area } = found;
  const notes = [
    `area ${area.origin}`,
    found.fixedBase && 'fixed base point',
    !found.correct && 'wrong for some k',
  ];
  const figures = [
    mean,
    spread,
    worst,
    conversion,
    ...operations,
    registers,
    area.luts,
    area.flipFlops,
    area.levels,
  ];
  return [...figures.map(Math.round), notes.filter(Boolean).join('; ')];
}

export function comparison(title: string, rows: Row[], scalars: number): Sheet {
  return {
    title,
    note: `Cycles are simulated on the same ${count(scalars)} seeded scalars: their mean, standard deviation and worst, and the mean spent waiting for digits. M, S and A are the mean uses of multipliers, squarers and adders.`,
    columns: ['Variant', 'Curve', ...COLUMNS, 'Notes'],
    rows: rows.map((row) => [row.variant.name, row.variant.curve, ...cells(row)]),
  };
}

/** The points of a sweep, with their time and throughput and whether they are on the front. */
export function sweepSheet({ explore = {} }: Project, points: Point[]): Sheet {
  const of = (name: string): Quantity => quantity(name, explore.megahertz);
  const [x = 'area', y = 'latency'] = explore.plot ?? [];
  const { question } = explore;
  const front = paretoFront(
    points.filter(({ found }) => !question || qualifies(question, found)),
    of(x),
    of(y),
  );
  const sheet = comparison('Sweep', points, explore.scalars ?? SCALARS);
  const more = ['time', 'throughput'].map(of);
  return {
    ...sheet,
    note: `${sheet.note} The front is that of ${of(x).label} and ${of(y).label}.`,
    columns: [...sheet.columns, ...more.map(({ label }) => label), 'Front'],
    rows: points.map((point, index) => [
      ...(sheet.rows[index] ?? []),
      ...more.map(({ of }) => of(point.found)),
      front.includes(point) ? 'yes' : '',
    ]),
  };
}

export function fitSheet(fits: Fit[]): Sheet {
  return {
    title: 'Error of the area estimates',
    note: 'Mean (worst), in percent. Each Yosys run is predicted by a fit to the others.',
    columns: ['Design', 'Runs', 'LUTs', 'Flip-flops', 'Levels'],
    rows: fits.map(({ design, runs, errors }) => [
      design,
      runs,
      ...errors.map(([mean, worst]) => `${mean.toFixed(1)} (${Math.round(worst)})`),
    ]),
  };
}

/** A table of a paper, with as many of our figures as are known. It has no column that would stay empty. */
export function paperSheet({ name, title, note, rows }: PaperTable, ours: (Ours | undefined)[]): Sheet {
  const computed = rows.some(({ formula }) => formula !== undefined);
  const measured = rows.some((row) => row.ours);
  const kept = <T>(cells: T[]): T[] =>
    cells.filter((_, column) => column < 2 || (column === 2 ? computed : measured));
  return {
    title: `${name}: ${title}`,
    note,
    columns: kept(['Row', 'Published', 'Formula', 'Ours', 'Ratio', 'Ours is']),
    rows: rows.map(({ label, published, formula = '' }, index) => {
      const own = ours[index];
      return kept([
        label,
        published,
        formula,
        own?.value ?? '',
        own ? Number((own.value / published).toFixed(2)) : '',
        own?.origin ?? '',
      ]);
    }),
  };
}

/** The command that makes a comparison or a sweep again, from a link that holds it. */
export function regenerate(command: 'compare' | 'sweep', link: string): string {
  return `tauscope ${command} --project '${link}'`;
}

/** What that link holds: nothing of the scalar or the view. */
export function essentials(command: 'compare' | 'sweep', project: Project): Project {
  const {
    format,
    version,
    design,
    curve,
    parameters,
    edits,
    explore: { variants, scalars, assumptions: _, ...sweep } = {},
  } = project;
  const base = { format, version, design, curve };
  if (command === 'compare') return { ...base, parameters: {}, explore: { variants, scalars } };
  return { ...base, parameters, edits, explore: { scalars, ...sweep } };
}
