// Where the cursor goes when a run opens.

import type { Report, Span } from '../../wasm/core';
import { isLoopBody, routineOf, spanEnd, spanIndexAt, spansOf } from './spans';

/** Picks a cycle of a run. */
export type Place = (report: Report) => number;

/** A cycle worth opening on: inside an early pass of the main loop, past its trivial start. */
export function featuredCycle(report: Report): number {
  const passes = spansOf(report).filter((span) => isLoopBody(report, span));
  const span = passes[Math.min(Math.floor(passes.length / 3), 8)];
  if (!span) return Math.floor(report.last * 0.7);
  const length = spanEnd(report, spansOf(report).indexOf(span)) - span.start;
  return span.start + Math.floor(length * 0.32);
}

/** The cycle in which an operation is first issued, if it is. */
export function issueOf(report: Report, routine: string, operation: string): number | undefined {
  const index = report.program.routines.findIndex(({ id }) => id === routine);
  const span = spansOf(report).find((other) => other.routine === index);
  const issue = routineOf(report, span)?.operations.find(({ id }) => id === operation)?.issue;
  return span && issue !== undefined ? span.start + issue : undefined;
}

/** The same place in a run on other hardware, if that run has it. */
export function correspondingCycle(from: Report, cycle: number, to: Report): number {
  if (from.summary.curve !== to.summary.curve) return featuredCycle(to);
  const index = spanIndexAt(from, cycle);
  const old = spansOf(from)[index];
  const same = (span: Span): boolean => span.label === old?.label && span.digits?.[0] === old.digits?.[0];
  const match = spansOf(to).findIndex(same);
  const span = spansOf(to)[match];
  // The same digit may have gone to another processor.
  if (!old || !span) return Math.min(Math.round((cycle / from.last) * to.last), to.last);
  const fraction = (cycle - old.start) / (spanEnd(from, index) - old.start);
  return span.start + Math.floor(fraction * (spanEnd(to, match) - span.start));
}
