// What limits a software-pipelined loop, in words and tables.

import type { IntervalBounds, RoutineView, Sheet } from '../wasm/core';
import { amount } from './format';

export function boundsSentence(
  { length }: RoutineView,
  { resources: [scarcest], recurrence }: IntervalBounds,
): string {
  const byResources = scarcest?.cycles ?? 1;
  const isLeast = length <= Math.max(byResources, recurrence.cycles);
  const verdict = isLeast ? 'No schedule on this machine is faster.' : 'A shorter interval may exist.';
  const bounds = `The ${scarcest?.resource} allow ${byResources} at best, and the recurrence ${recurrence.cycles}.`;
  return `The interval is ${amount(length, 'cycle')}. ${bounds} ${verdict}`;
}

export function boundsSheet({ resources }: IntervalBounds): Sheet {
  const rows = resources.map(({ resource, reason, cycles }) => [resource, reason, cycles]);
  return { title: 'The bound of each resource', note: '', columns: ['Resource', 'Need', 'Cycles'], rows };
}

/** Each operation of the cycle, and how long the next one must wait for it. */
export function recurrenceSheet({ operations }: RoutineView, { recurrence }: IntervalBounds): Sheet {
  const rows = recurrence.edges.map(([{ from, kind, distance }, lag]) => {
    const link = kind === 'data' ? 'result' : 'register';
    return [operations[from]?.name ?? '', distance > 0 ? `${link}, a step later` : link, lag];
  });
  const title = `The cycle in the graph that binds, over ${amount(recurrence.iterations, 'step')}`;
  return { title, note: '', columns: ['Operation', 'The next needs its', 'Cycles'], rows };
}

/** What a search has found on a machine that runs one operation at a time. */
export function serialSentence(cycles: number, registers: number): string {
  return `One operation runs at a time, so no order beats ${cycles} cycles. The best found needs ${registers} registers.`;
}
