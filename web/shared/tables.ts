// Measurements and the papers' figures as tables, for the app and the command line alike.

import type {
  Cell,
  Fit,
  Measurement,
  Ours,
  PaperRow,
  PaperTable,
  Project,
  Publication,
  Sheet,
  Variant,
} from '../wasm/core';
import { count } from './format';
import type { Point } from './space';
import { PLOT, paretoFront, qualifies, quantity, SCALARS } from './space';

/** A row of a comparison: measured, published, or else with the reason why it is neither. */
export interface Row {
  variant: Variant;
  found?: Measurement;
  published?: Publication;
  reason?: string;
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
  'RAM bits',
  'Levels',
  'MHz',
];

function cells({ found, published, reason = '' }: Row): Cell[] {
  if (!found) {
    const omission = published?.omits ? `, without ${published.omits}` : '';
    const note = published ? `published${omission}; ${published.area}` : reason;
    return [published?.cycles ?? '', ...COLUMNS.slice(1).map(() => ''), note];
  }
  const { mean, spread, worst, conversion, operations, registers, area, clock } = found;
  const notes = [
    `area ${area.origin}`,
    `clock ${clock.origin}`,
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
    area.flipFlops - area.memoryBits,
    area.memoryBits,
    area.levels,
    clock.megahertz,
  ];
  return [...figures.map(Math.round), notes.filter(Boolean).join('; ')];
}

function measurements(title: string, rows: Row[], scalars: number): Sheet {
  return {
    title,
    note: `Cycles are simulated on the same ${count(scalars)} seeded scalars: their mean, standard deviation and worst, and the mean spent waiting for digits. M, S and A are the mean uses of multipliers, squarers and adders. The clock is that on an ECP5.`,
    columns: ['Variant', 'Curve', ...COLUMNS, 'Notes'],
    rows: rows.map((row) => [row.variant.name, row.variant.curve, ...cells(row)]),
  };
}

/** The rows with their mean time, and their rank by it. */
export function comparison(title: string, rows: Row[], scalars: number): Sheet {
  const sheet = measurements(title, rows, scalars);
  const times = rows.flatMap(({ found }) => (found?.correct ? [found.microseconds] : []));
  const timeCells = ({ found }: Row): Cell[] => {
    if (!found) return ['', ''];
    const faster = times.filter((other) => other < found.microseconds);
    return [found.microseconds, found.correct ? faster.length + 1 : ''];
  };
  return {
    ...sheet,
    columns: sheet.columns.toSpliced(-1, 0, 'µs', 'Rank'),
    rows: rows.map((row, index) => (sheet.rows[index] ?? []).toSpliced(-1, 0, ...timeCells(row))),
  };
}

/** The points of a sweep, with their time and throughput and whether they are on the front. */
export function sweepSheet({ explore = {} }: Project, points: Point[]): Sheet {
  const { question, megahertz } = explore;
  const [across, up] = explore.plot ?? PLOT;
  const x = quantity(across, megahertz);
  const y = quantity(up, megahertz);
  const qualified = points.filter(({ found }) => !question || qualifies(question, found));
  const front = paretoFront(qualified, x, y);
  const sheet = measurements('Sweep', points, explore.scalars ?? SCALARS);
  const more = [quantity('time', megahertz), quantity('throughput', megahertz)];
  return {
    ...sheet,
    note: `${sheet.note} The front is that of ${x.label} and ${y.label}.`,
    columns: [...sheet.columns, ...more.map(({ label }) => label), 'Front'],
    rows: points.map((point, index) => [
      ...(sheet.rows[index] ?? []),
      ...more.map(({ of }) => of(point.found)),
      front.includes(point) ? 'yes' : '',
    ]),
  };
}

export function fitSheet(fits: Fit[]): Sheet {
  const cell = ([mean, worst]: [number, number]): string => `${mean.toFixed(1)} (${Math.round(worst)})`;
  return {
    title: 'Error of the estimates',
    note: 'Mean (worst), in percent. Each synthesized or routed core is predicted by a fit to the others.',
    columns: ['Design', 'Runs', 'LUTs', 'Flip-flops', 'Levels', 'Routed', 'Clock'],
    rows: fits.map(({ design, runs, errors, clock }) => [
      design,
      runs,
      ...errors.map(cell),
      clock.runs,
      cell(clock.errors),
    ]),
  };
}

/** A table of a paper, with as many of our figures as are known. It has no column that would stay empty. */
export function paperSheet({ name, title, note, rows }: PaperTable, ours: (Ours | undefined)[]): Sheet {
  const computed = rows.some(({ formula }) => formula !== undefined);
  const measured = rows.some((row) => row.ours);
  const cellsOf = ({ label, published, formula }: PaperRow, index: number): Cell[] => {
    const own = ours[index];
    const compared = own ? [own.value, Number((own.value / published).toFixed(2)), own.origin] : ['', '', ''];
    return [label, published, ...(computed ? [formula ?? ''] : []), ...(measured ? compared : [])];
  };
  return {
    title: `${name}: ${title}`,
    note,
    columns: [
      'Row',
      'Published',
      ...(computed ? ['Formula'] : []),
      ...(measured ? ['Ours', 'Ratio', 'Ours is'] : []),
    ],
    rows: rows.map(cellsOf),
  };
}
