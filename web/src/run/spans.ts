// Looking things up in a run's spans.

import { sum } from 'd3-array';
import type { Phase, Report, RoutineView, Span } from '../../wasm/core';

export const PHASES: Record<Phase, string> = {
  load: 'Load',
  table: 'Table',
  conversion: 'Conversion',
  reduction: 'Reduction',
  generation: 'Generation',
  merge: 'Merge',
  idle: 'Idle',
  loop: 'Main loop',
  affine: 'To affine',
  output: 'Output',
  reload: 'New curve',
};

/** The spans of the processor that the views follow. */
export function spansOf({ lanes, lane }: Report): Span[] {
  return lanes[lane] ?? [];
}

export function spanIndexAt(report: Report, cycle: number): number {
  const index = spansOf(report).findLastIndex((span) => span.start <= cycle);
  return Math.max(0, index);
}

/** One past a span's last cycle. */
export function spanEnd(report: Report, index: number, spans = spansOf(report)): number {
  return spans[index + 1]?.start ?? report.last + 1;
}

/** The cycles of each phase that has any. */
export function phaseTotals(report: Report): [Phase, number][] {
  const totals = new Map<Phase, number>();
  for (const [index, { phase, start }] of spansOf(report).entries()) {
    // The last cycle only holds the result.
    const end = Math.min(spanEnd(report, index), report.last);
    totals.set(phase, (totals.get(phase) ?? 0) + end - start);
  }
  return [...totals].filter(([, total]) => total > 0);
}

/** In a run that loads curves: each one, with the cycles from its loading to that of the next. */
export function curveStretches({ summary, last }: Report): { curve: string; from: number; to: number }[] {
  if (!summary.reload) return [];
  const all = [{ curve: summary.curve, load: 0 }, ...summary.reload];
  return all.map(({ curve, load }, index) => ({ curve, from: load, to: all[index + 1]?.load ?? last + 1 }));
}

/** Each routine once. A run that loads curves lists them for each curve, since their cycles differ. */
export function distinctRoutines({ program }: Report): RoutineView[] {
  return [...new Map(program.routines.map((routine) => [routine.id, routine])).values()];
}

/** The spans that run a routine, on whichever curve. */
export function runsOf(report: Report, id: string): Span[] {
  const { routines } = report.program;
  return spansOf(report).filter(({ routine }) => routine !== undefined && routines[routine]?.id === id);
}

/** Whether a span runs a routine whose next pass depends on it. */
export function isLoopBody({ program }: Report, { routine }: Span): boolean {
  const edges = program.routines[routine ?? -1]?.edges ?? [];
  return edges.some((edge) => edge.distance > 0);
}

/** A span's routine, with the times that its operations take there. Those that it gave up come after its end. */
export function routineOf({ program }: Report, span: Span | undefined): RoutineView | undefined {
  const routine = program.routines[span?.routine ?? 0];
  const durations = span?.durations;
  if (!routine || !durations) return routine;
  const operations = routine.operations.map((operation, index) => {
    const issue = sum(durations.slice(0, index));
    const busy = durations[index] ?? 0;
    return { ...operation, issue, start: issue, busy, write: issue + Math.max(busy - 1, 0) };
  });
  const criticalCycles = sum(routine.criticalPath, (index) => durations[index]);
  return { ...routine, operations, length: sum(durations), criticalCycles };
}
