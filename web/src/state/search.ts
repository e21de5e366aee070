// The search for a shortest schedule, in a worker of its own.

import { useEffect, useRef, useState } from 'react';
import type { Board, Progress, Project } from '../../wasm/core';
import { sideCore } from '../core/client';
import { hardwareOf } from './answers';
import { setSchedule } from './schedules';
import { notify } from './store';

/** The states between two reports. */
const SLICE = 20_000;

export interface Search {
  running: boolean;
  /** How far the search for this routine on this machine is, or got. */
  progress?: Progress;
  start: () => void;
  /** Ends it, and keeps the best schedule so far. */
  stop: () => void;
}

export function useSearch(project: Project, board: Board): Search {
  const subject = JSON.stringify([board.key, board.schedule.machine, board.utilization.length]);
  const [state, setState] = useState<{ subject: string; job?: AbortController; progress?: Progress }>();
  const { job, progress } = state?.subject === subject ? state : {};
  useEffect(() => () => job?.abort(), [job]);
  useEffect(() => setState((old) => (old?.subject === subject ? old : undefined)), [subject]);
  const shown = useRef(board);
  shown.current = board;

  const finish = (found: Progress | undefined): void => {
    setState({ subject, progress: found });
    if (!found) return;
    const { key, routine, hazards, usage } = shown.current;
    const savesRegisters = found.registers !== undefined && found.registers < usage.registers;
    if (found.length < routine.length || savesRegisters || hazards.length > 0)
      setSchedule(key, found.schedule, 'Optimize');
  };
  const run = async (own: AbortController): Promise<void> => {
    setState({ subject, job: own });
    const core = await sideCore(own.signal);
    while (!own.signal.aborted) {
      const found = await core.optimize(hardwareOf(project), SLICE);
      if (own.signal.aborted) return;
      if (found.over) return finish(found);
      setState({ subject, job: own, progress: found });
    }
  };
  const start = (): void => {
    run(new AbortController()).catch((thrown) => {
      setState(undefined);
      notify(thrown);
    });
  };
  return { running: job !== undefined, progress, start, stop: () => finish(progress) };
}
