// The digit of the scalar that a cycle is about.

import type { Report } from '../../wasm/core';
import { spanIndexAt, spansOf } from './spans';

/** Its position. It stays at the latest one between spans and after the last, and is 0 before the first. */
export function digitAt(report: Report, cycle: number): number {
  const spans = spansOf(report);
  // A machine that only recodes is at the latest digit that it has made.
  if (!report.summary.result)
    return Math.max(
      0,
      report.digits.findLastIndex(({ ready }) => ready <= cycle),
    );
  const latest = spans.slice(0, spanIndexAt(report, cycle) + 1).findLast(({ digits }) => digits);
  return Math.max(0, (latest?.digits?.[1] ?? 0) - 1);
}
