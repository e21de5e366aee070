// Asking the core many questions at once, in workers of their own.

import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import type { Problem } from '../../wasm/core';
import { sideCore } from '../core/client';
import type { Tools } from '../core/tools';
import { asProblem } from './store';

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

type Ask<Q, T> = (core: Remote<Tools>, question: Q) => Promise<T>;

/** Starts a worker, which takes questions from `open` until there are none. Each is a question as JSON. */
async function work<Q, T>(
  open: string[],
  known: Map<string, Outcome<T>>,
  ask: Ask<Q, T>,
  signal: AbortSignal,
): Promise<void> {
  const starting = sideCore(signal);
  while (open.length > 0 && !signal.aborted) {
    const key = open.shift() ?? '';
    try {
      known.set(key, { value: await ask(await starting, JSON.parse(key) as Q) });
    } catch (thrown) {
      known.set(key, { problem: asProblem(thrown) });
    }
  }
}

/** Answers the questions. What `known` holds is not asked again. */
export function useBatch<Q, T>(questions: Q[], known: Map<string, Outcome<T>>, ask: Ask<Q, T>): Batch<T> {
  const keys = questions.map((question) => JSON.stringify(question));
  const all = keys.join('\n');
  const [cancelledAt, setCancelledAt] = useState<string>();
  const [, redraw] = useState(0);
  const cancelled = cancelledAt === all;

  useEffect(() => {
    if (known.size > REMEMBERED) known.clear();
    const open = [...new Set(all.split('\n'))].filter((key) => key !== '' && !known.has(key));
    if (cancelled || open.length === 0) return;
    const job = new AbortController();
    const update = (): void => redraw((count) => count + 1);
    const timer = setInterval(update, REDRAW_MS);
    job.signal.addEventListener('abort', () => clearInterval(timer));
    const workers = Math.min(open.length, navigator.hardwareConcurrency);
    const working = Array.from({ length: workers }, () => work(open, known, ask, job.signal));
    Promise.all(working).then(() => {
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
