// What every view is a function of: the run, one frame of it, and the selection.

import type { Basis, Frame, Report, RoutineView, Selection, Span } from '../../wasm/core';
import { isLoopBody, routineOf, spanIndexAt, spansOf } from './spans';

/** Above this many cycles a second, tweens would only flicker. */
const FOLLOWABLE_RATE = 12;
/** Above this many, so would the short routines between the passes of the main loop. */
const HURRIED_RATE = 60;

export interface Moment {
  report: Report;
  frame: Frame;
  span: Span;
  /** The routine to draw: the one that runs, or else the nearest one. None without microcode. */
  routine: RoutineView | undefined;
  /** The cycle in which that routine starts. */
  start: number;
  /** Whether it is running. */
  running: boolean;
  /** The selected operation of that routine. */
  selected: number | undefined;
  basis: Basis;
  /** How long a tween may take, in seconds; 0 for none. */
  tween: number;
}

export interface RoutineMoment extends Moment {
  routine: RoutineView;
}

/** How the run is being looked at. */
export interface Viewing {
  selection?: Selection;
  basis?: Basis;
  /** Cycles a second; 0 while paused. */
  rate?: number;
}

/** The span whose routine is drawn: the next that has one, or else the last. */
function drawnSpan(report: Report, from: number, hurried: boolean): Span | undefined {
  const spans = spansOf(report);
  const runsRoutine = (span: Span): boolean => span.routine !== undefined;
  const worthDrawing = (span: Span): boolean => (hurried ? isLoopBody(report, span) : runsRoutine(span));
  return spans.slice(from).find(worthDrawing) ?? spans.findLast(runsRoutine);
}

function selectedIn(routine: RoutineView | undefined, selection: Selection | undefined): number | undefined {
  if (!routine || selection?.routine !== routine.id) return undefined;
  const index = routine.operations.findIndex(({ id }) => id === selection.operation);
  return index < 0 ? undefined : index;
}

export function momentOf(report: Report, frame: Frame, viewing: Viewing = {}): Moment | undefined {
  const { selection, basis = 'hardware', rate = 0 } = viewing;
  const index = spanIndexAt(report, frame.cycle);
  const span = spansOf(report)[index];
  if (!span) return undefined;
  const drawn = drawnSpan(report, index, rate > HURRIED_RATE && span.phase === 'loop');
  const routine = routineOf(report, drawn);
  return {
    report,
    frame,
    span,
    routine,
    start: drawn?.start ?? Number.POSITIVE_INFINITY,
    running: drawn === span,
    selected: selectedIn(routine, selection),
    basis,
    // A tween ends before the next cycle comes.
    tween: rate > FOLLOWABLE_RATE ? 0 : Math.min(0.8 / Math.max(rate, 1), 0.7),
  };
}

export function hasRoutine(moment: Moment): moment is RoutineMoment {
  return moment.routine !== undefined;
}

export type Stage = 'pending' | 'active' | 'done';

/** How far something is in the cycle `now`, if it lasts from `first` to `last`. */
export function stageAt(now: number, first: number, last = first): Stage {
  if (now < first) return 'pending';
  return now <= last ? 'active' : 'done';
}
