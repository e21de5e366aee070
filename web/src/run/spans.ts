// Looking things up in a run's spans.

import type { Phase, Report, RoutineView, Span } from '../../wasm/core';

export const PHASES: Record<Phase, string> = {
  load: 'Load',
  conversion: 'Conversion',
  reduction: 'Reduction',
  generation: 'Generation',
  merge: 'Merge',
  idle: 'Idle',
  loop: 'Main loop',
  affine: 'To affine',
  output: 'Output',
};

/** The spans of the processor that the views follow. */
export function spansOf({ lanes, lane }: Report): Span[] {
  return lanes[lane] ?? [];
}

export function spanIndexAt(report: Report, cycle: number): number {
  return Math.max(
    0,
    spansOf(report).findLastIndex((span) => span.start <= cycle),
  );
}

/** One past a span's last cycle. */
export function spanEnd(report: Report, index: number, spans = spansOf(report)): number {
  return spans[index + 1]?.start ?? report.last + 1;
}

/** The cycles of each phase that has any. */
export function phaseTotals(report: Report): [Phase, number][] {
  const totals = new Map<Phase, number>();
  spansOf(report).forEach(({ phase, start }, index) => {
    totals.set(phase, (totals.get(phase) ?? 0) + Math.min(spanEnd(report, index), report.last) - start);
  });
  return [...totals].filter(([, total]) => total > 0);
}

export function isLoopBody({ program }: Report, { routine }: Span): boolean {
  return (
    routine !== undefined && (program.routines[routine]?.edges.some((edge) => edge.distance > 0) ?? false)
  );
}

/** A span's routine, with the times that its operations take there. Those that it gave up come after its end. */
export function routineOf({ program }: Report, span: Span | undefined): RoutineView | undefined {
  const routine = program.routines[span?.routine ?? 0];
  const durations = span?.durations;
  if (!routine || !durations) return routine;
  const total = (indices: number[]): number =>
    indices.reduce((sum, index) => sum + (durations[index] ?? 0), 0);
  const operations = routine.operations.map((operation, index) => {
    const issue = total([...Array(index).keys()]);
    const busy = durations[index] ?? 0;
    return { ...operation, issue, start: issue, busy, write: issue + Math.max(busy - 1, 0) };
  });
  return {
    ...routine,
    operations,
    length: total([...durations.keys()]),
    criticalCycles: total(routine.criticalPath),
  };
}

/** A cycle worth opening on: inside an early pass of the main loop, past its trivial start. */
export function featuredCycle(report: Report): number {
  const passes = spansOf(report).filter((span) => isLoopBody(report, span));
  const span = passes[Math.min(Math.floor(passes.length / 3), 8)];
  if (!span) return Math.floor(report.last * 0.7);
  return span.start + Math.floor((spanEnd(report, spansOf(report).indexOf(span)) - span.start) * 0.32);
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
  const index = spanIndexAt(from, cycle);
  const old = spansOf(from)[index];
  const same = (span: Span): boolean => span.label === old?.label && span.digits?.[0] === old.digits?.[0];
  const match = spansOf(to).findIndex(same);
  const span = spansOf(to)[match];
  if (from.summary.curve !== to.summary.curve) return featuredCycle(to);
  // The same digit may have gone to another processor.
  if (!old || !span) return Math.min(Math.round((cycle / from.last) * to.last), to.last);
  const fraction = (cycle - old.start) / (spanEnd(from, index) - old.start);
  return span.start + Math.floor(fraction * (spanEnd(to, match) - span.start));
}
