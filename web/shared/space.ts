// The design space: what is measured of a variant, the Pareto front, and the answer to a question.

import type { Measurement, Question, Variant } from '../wasm/core';
import { count, time } from './format';

/** The seeded scalars that a variant is run on, unless the project says otherwise. */
export const SCALARS = 16;

export interface Point {
  variant: Variant;
  found: Measurement;
}

export interface Quantity {
  label: string;
  /** Whether more is better. */
  rising: boolean;
  of: (found: Measurement) => number;
}

export const QUANTITIES = ['area', 'flip-flops', 'latency', 'time', 'throughput'] as const;

/** What is plotted, across and up, unless the project says otherwise. */
export const PLOT: [string, string] = ['area', 'time'];

/** Each core runs at its own clock, routed or estimated, unless the user assumes one for all. */
export function quantity(name: string, megahertz?: number): Quantity {
  const period = ({ clock }: Measurement): number => 1 / (megahertz || clock.megahertz);
  switch (name) {
    case 'flip-flops':
      return { label: 'flip-flops', rising: false, of: ({ area }) => area.flipFlops - area.memoryBits };
    case 'latency':
      return { label: 'mean cycles', rising: false, of: ({ mean }) => mean };
    case 'time': {
      const label = megahertz ? `µs at ${megahertz} MHz` : 'µs';
      return { label, rising: false, of: (found) => found.mean * period(found) };
    }
    case 'throughput': {
      const label = megahertz ? `results a second at ${megahertz} MHz` : 'results a second';
      return { label, rising: true, of: (found) => 1e6 / (found.interval * period(found)) };
    }
    default:
      return { label: 'LUTs', rising: false, of: ({ area }) => area.luts };
  }
}

/** The correct points that no other beats in both quantities, from the best in `x` on. */
export function paretoFront(points: Point[], x: Quantity, y: Quantity): Point[] {
  const cost = ({ rising, of }: Quantity, { found }: Point): number => (rising ? -of(found) : of(found));
  const sorted = points.toSorted((a, b) => cost(x, a) - cost(x, b) || cost(y, a) - cost(y, b));
  // Each point is no better in `x` than those before it, so it counts only if it is better in `y` than all of them.
  const front: Point[] = [];
  for (const point of sorted) {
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
export function answer(
  question: Question,
  points: Point[],
  megahertz?: number,
): { best?: Point; sentence: string } {
  const area = quantity('area');
  const duration = quantity('time', megahertz);
  const patience = question.microseconds ? duration : quantity('latency');
  const minimized = question.goal === 'smallest' ? area : duration;
  const limited = question.goal === 'smallest' ? patience : area;
  const qualified = points.filter(({ found }) => qualifies(question, found));
  const front = paretoFront(qualified, minimized, limited);
  const best = front.find(({ found }) => limited.of(found) <= question.limit);
  const kind = `${question.fixedTime ? 'fixed-time ' : ''}core within ${count(question.limit)} ${limited.label}`;
  const describe = ({ variant, found }: Point): string =>
    `${variant.name}: ${count(Math.round(found.mean))} cycles (simulated), ${time(found.microseconds, found.clock)} (${found.clock.origin}) and ${count(found.area.luts)} LUTs (${found.area.origin})`;
  const nearest = front.at(-1);
  if (best) return { best, sentence: `The ${question.goal} ${kind} is ${describe(best)}.` };
  return { sentence: `There is no ${kind}.${nearest ? ` The nearest is ${describe(nearest)}.` : ''}` };
}
