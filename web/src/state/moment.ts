// What every view is a function of: the run, one frame of it, and the selection.

import { useMemo } from 'react';
import type { Basis, Frame, Report, RoutineView, Selection, Span } from '../../wasm/core';
import { isLoopBody, routineOf, spanIndexAt, spansOf } from '../run/spans';
import { toggleSelection } from './actions';
import { rateOf } from './player';
import { useStore, useView } from './store';

/** Above this many cycles a second, tweens and short routines would only flicker. */
const FOLLOWABLE_RATE = 12;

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
  select: (operation: number) => void;
  basis: Basis;
  /** How long a tween may take, in seconds; 0 for none. */
  tween: number;
}

export interface RoutineMoment extends Moment {
  routine: RoutineView;
}

function momentOf(
  report: Report,
  frame: Frame,
  selection: Selection | undefined,
  basis: Basis,
  rate: number,
): Moment | undefined {
  const index = spanIndexAt(report, frame.cycle);
  const span = spansOf(report)[index];
  const hurried = rate > FOLLOWABLE_RATE * 5 && span?.phase === 'loop';
  const drawable = (candidate: Span): boolean =>
    hurried ? isLoopBody(report, candidate) : candidate.routine !== undefined;
  const drawn =
    spansOf(report).slice(index).find(drawable) ??
    spansOf(report).findLast((other) => other.routine !== undefined);
  const routine = routineOf(report, drawn);
  if (!span) return undefined;
  const found =
    routine && selection?.routine === routine.id
      ? routine.operations.findIndex(({ id }) => id === selection.operation)
      : -1;
  return {
    report,
    frame,
    span,
    routine,
    start: drawn?.start ?? Number.POSITIVE_INFINITY,
    running: drawn === span,
    selected: found < 0 ? undefined : found,
    select: (operation) =>
      toggleSelection({ routine: routine?.id ?? '', operation: routine?.operations[operation]?.id ?? '' }),
    basis,
    tween: rate > FOLLOWABLE_RATE ? 0 : Math.min(0.8 / Math.max(rate, 1), 0.7),
  };
}

export function useMoment(): Moment | undefined {
  const report = useStore((store) => store.run?.report);
  const frame = useStore((store) => store.frame);
  const rate = useStore((store) => (store.playing ? rateOf(store) : 0));
  const selection = useView('selection');
  const basis = useView('basis') ?? 'hardware';
  return useMemo(
    () => report && frame && momentOf(report, frame, selection, basis, rate),
    [report, frame, selection, basis, rate],
  );
}
