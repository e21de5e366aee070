// Looking things up in a run's spans.

import type { Report, Span } from '../../wasm/core';

export function spanIndexAt({ spans }: Report, cycle: number): number {
  return Math.max(
    0,
    spans.findLastIndex((span) => span.start <= cycle),
  );
}

/** One past a span's last cycle. */
export function spanEnd({ spans, summary }: Report, index: number): number {
  return spans[index + 1]?.start ?? summary.cycles + 1;
}

export function isLoopBody({ program }: Report, { routine }: Span): boolean {
  return (
    routine !== undefined && (program.routines[routine]?.edges.some((edge) => edge.distance > 0) ?? false)
  );
}

/** A cycle worth opening on: inside an early pass of the main loop, past its trivial start. */
export function featuredCycle(report: Report): number {
  const passes = report.spans.filter((span) => isLoopBody(report, span));
  const span = passes[Math.min(Math.floor(passes.length / 3), 8)];
  if (!span) return 0;
  return span.start + Math.floor((spanEnd(report, report.spans.indexOf(span)) - span.start) * 0.32);
}

/** The same place in a run on other hardware, if that run has it. */
export function correspondingCycle(from: Report, cycle: number, to: Report): number {
  const index = spanIndexAt(from, cycle);
  const old = from.spans[index];
  const same = (span: Span): boolean => span.label === old?.label && span.digits?.[0] === old.digits?.[0];
  const match = to.spans.findIndex(same);
  const span = to.spans[match];
  if (!old || !span || from.summary.curve !== to.summary.curve) return featuredCycle(to);
  const fraction = (cycle - old.start) / (spanEnd(from, index) - old.start);
  return span.start + Math.floor(fraction * (spanEnd(to, match) - span.start));
}
