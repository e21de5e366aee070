// Campaigns of traces, on all cores of the computer, for as long as a page wants them.

import { useEffect, useRef, useState } from 'react';
import type { Crew } from '../../shared/campaigns';
import type { Problem, Project } from '../../wasm/core';
import { sideCore } from '../core/client';
import { asProblems } from './store';

/** What of a project decides a campaign. */
export function subjectOf({
  format,
  version,
  design,
  curve,
  parameters,
  edits,
  scalar,
  point,
}: Project): Project {
  return { format, version, design, curve, parameters, edits, scalar, point };
}

/** The workers live until `signal` is aborted. */
export async function hireCrew(signal: AbortSignal): Promise<Crew> {
  const makers = Array.from({ length: navigator.hardwareConcurrency }, () => sideCore(signal));
  const [lead, ...hired] = await Promise.all([sideCore(signal), ...makers]);
  return { lead, makers: hired };
}

export interface Work<T> {
  /** What it has shown last. */
  shown?: T;
  problems: Problem[];
  status: 'running' | 'done' | 'cancelled';
  cancel: () => void;
  restart: () => void;
}

/**
 * Some work of a crew on a question, which is plain data. It starts anew when that changes, and can `show` what it has at any
 * time. What it has shown never outlives its question.
 */
export function useCrew<Q, T>(
  question: Q | undefined,
  work: (crew: Crew, question: Q, show: (shown: T) => void) => Promise<void>,
): Work<T> {
  const [attempt, setAttempt] = useState(0);
  const key = question === undefined ? undefined : JSON.stringify([question, attempt]);
  type State = Pick<Work<T>, 'shown' | 'problems' | 'status'> & { key?: string };
  const [state, setState] = useState<State>({ problems: [], status: 'running' });
  const stop = useRef<() => void>(undefined);
  const worker = useRef(work);
  worker.current = work;

  useEffect(() => {
    if (key === undefined) return;
    const job = new AbortController();
    const update = (change: Partial<State>): void => {
      if (job.signal.aborted) return;
      setState((old) => ({
        ...(old.key === key ? old : { key, problems: [], status: 'running' }),
        ...change,
      }));
    };
    const finish = (change: Partial<State>): void => {
      update(change);
      job.abort();
    };
    stop.current = () => finish({ status: 'cancelled' });
    const [asked] = JSON.parse(key) as [Q];
    hireCrew(job.signal)
      .then((crew) => worker.current(crew, asked, (shown) => update({ shown })))
      .then(
        () => finish({ status: 'done' }),
        (thrown) => finish({ status: 'done', problems: asProblems(thrown) }),
      );
    return () => job.abort();
  }, [key]);

  const current: State = state.key === key ? state : { problems: [], status: 'running' };
  return { ...current, cancel: () => stop.current?.(), restart: () => setAttempt(attempt + 1) };
}
