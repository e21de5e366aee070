// What the pipeline issues in a cycle, or why it issues nothing.

import type { OperationView, Report, Span, Stalls } from '../../../../wasm/core';
import { spanIndexAt, spansOf } from '../../../run/spans';

export interface IssueRow {
  cycle: number;
  span: Span;
  operation: OperationView | undefined;
  /** The operation's place in its routine. */
  index: number;
  /** Why nothing is issued. */
  hazard: string | undefined;
  /** The cycle of issue of the instruction that forwards to this one. */
  forwarder: number | undefined;
}

/** There is none outside the routines. */
export function rowAt(report: Report, stalls: Stalls[], cycle: number): IssueRow | undefined {
  const span = spansOf(report)[spanIndexAt(report, cycle)];
  if (span?.routine === undefined) return undefined;
  const operations = report.program.routines[span.routine]?.operations ?? [];
  const { bubbles = [], forwards = [] } = stalls[span.routine] ?? {};
  const offset = cycle - span.start;
  const index = operations.findIndex(({ issue }) => issue === offset);
  const [from = -1] = forwards.find(([, to]) => to === index) ?? [];
  const source = operations[from];
  return {
    cycle,
    span,
    index,
    operation: operations[index],
    hazard: bubbles.find((bubble) => bubble.cycle === offset)?.text,
    forwarder: source && span.start + source.issue,
  };
}
