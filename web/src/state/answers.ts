// Asking the core from the Explore pages. An answer never outlives the question that it belongs to.

import type { Remote } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import { problemsOf } from '../../shared/problems';
import type { Board, Problem, Project } from '../../wasm/core';
import { sideCore, tools } from '../core/client';
import type { Tools } from '../core/tools';
import { asProblem, useStore } from './store';

export interface Answer<T> {
  /** The latest answer that was no refusal. */
  value?: T;
  problems: Problem[];
  /** Whether the newest question is still open. */
  pending: boolean;
}

/** The core's answer to a question, which is plain data. It is asked again when that changes. */
export function useAnswer<Q, T>(
  question: Q | undefined,
  ask: (core: Remote<Tools>, question: Q) => Promise<T>,
): Answer<T> {
  const key = JSON.stringify(question);
  const [state, setState] = useState<{ key?: string; value?: T; problems: Problem[] }>({ problems: [] });
  const asker = useRef(ask);
  asker.current = ask;
  useEffect(() => {
    if (key === undefined) return;
    let wanted = true;
    tools()
      .then((core) => (wanted ? asker.current(core, JSON.parse(key) as Q) : undefined))
      .then(
        (value) => wanted && setState({ key, value, problems: [] }),
        (thrown) =>
          wanted &&
          setState(({ value }) => ({ key, value, problems: problemsOf(thrown) ?? [asProblem(thrown)] })),
      );
    return () => {
      wanted = false;
    };
  }, [key]);
  return key === undefined ? { problems: [], pending: false } : { ...state, pending: state.key !== key };
}

/** What of a project decides its hardware, and the routine that is looked at. */
export function hardwareOf({ format, version, design, curve, parameters, edits, view }: Project): Project {
  return { format, version, design, curve, parameters, edits, view: { routine: view?.routine } };
}

export function useProject(): Project {
  const project = useStore((store) => store.project);
  if (!project) throw new Error('the Explore pages need a project');
  return project;
}

export function useBoard(project: Project | undefined): Answer<Board> {
  return useAnswer(project && hardwareOf(project), (core, hardware) => core.board(hardware));
}

export type Outcome<T> = { value: T; problem?: undefined } | { value?: undefined; problem: Problem };

export interface Batch<T> {
  /** For each question, its outcome once it is known. */
  outcomes: (Outcome<T> | undefined)[];
  done: number;
  cancelled: boolean;
  setCancelled: (cancelled: boolean) => void;
}

/** The most outcomes that are remembered between pages. */
const REMEMBERED = 20_000;
const REDRAW_MS = 200;

/** Answers many questions in workers of their own. What `known` holds is not asked again. */
export function useBatch<Q, T>(
  questions: Q[],
  known: Map<string, Outcome<T>>,
  ask: (core: Remote<Tools>, question: Q) => Promise<T>,
): Batch<T> {
  const keys = questions.map((question) => JSON.stringify(question));
  const all = keys.join('\n');
  const [cancelledAt, setCancelledAt] = useState<string>();
  const [, redraw] = useState(0);
  const cancelled = cancelledAt === all;

  useEffect(() => {
    if (known.size > REMEMBERED) known.clear();
    const open = [...new Set(all.split('\n'))].filter((key) => key !== '' && !known.has(key)).reverse();
    if (cancelled || open.length === 0) return;
    const job = new AbortController();
    const update = (): void => redraw((count) => count + 1);
    const timer = setInterval(update, REDRAW_MS);
    job.signal.addEventListener('abort', () => clearInterval(timer));
    const work = async (): Promise<void> => {
      const starting = sideCore(job.signal);
      while (open.length > 0 && !job.signal.aborted) {
        const key = open.pop() ?? '';
        const answer = starting.then((core) => ask(core, JSON.parse(key) as Q));
        known.set(
          key,
          await answer.then(
            (value) => ({ value }),
            (thrown) => ({ problem: asProblem(thrown) }),
          ),
        );
      }
    };
    const workers = Math.min(open.length, navigator.hardwareConcurrency || 2, 8);
    Promise.all(Array.from({ length: workers }, work)).then(() => {
      job.abort();
      update();
    });
    return () => job.abort();
  }, [all, cancelled, known, ask]);

  const outcomes = keys.map((key) => known.get(key));
  return {
    outcomes,
    done: outcomes.filter(Boolean).length,
    cancelled,
    setCancelled: (stop) => setCancelledAt(stop ? all : undefined),
  };
}
