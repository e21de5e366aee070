// The main thread's handles on the core.

import type { Remote } from 'comlink';
import type { Frame, Project, Report } from '../../wasm/core';
import type { OnProgress } from './loading';
import { supervise } from './supervisor';
import type { Tools } from './tools';
import type { Api } from './worker';

/** The workbench's worker, once `startCore` has been called. */
export let core: Remote<Api>;

/** Starts that worker, or a new one in its place. `onDeath` is called only if it had been working. */
export async function startCore(onDeath: () => void, onProgress?: OnProgress): Promise<void> {
  let working = false;
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const { remote, ready } = supervise<Api>(worker, () => working && onDeath(), onProgress);
  core = remote;
  await ready;
  working = true;
}

/** Reports and frames come as the bytes of their JSON, which a worker can hand over without a copy. */
export function decode<T>(bytes: Uint8Array): T {
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** Runs a project to its end. Gives nothing if a newer run came meanwhile. */
export async function openRun(run: number, project: Project): Promise<Report | undefined> {
  const bytes = await core.open(run, project);
  return bytes && decode<Report>(bytes);
}

export async function fetchFrames(run: number, cycles: number[]): Promise<Frame[]> {
  return decode<Frame[]>(await core.frames(run, cycles));
}

/** The core in a worker of its own, for long work that must not hold up the frames. Aborting ends it at once. */
export async function sideCore(signal?: AbortSignal, onDeath = (): void => {}): Promise<Remote<Tools>> {
  const { remote, ready, end } = supervise<Tools>(
    new Worker(new URL('./tools.ts', import.meta.url), { type: 'module' }),
    onDeath,
  );
  signal?.addEventListener('abort', end);
  await ready;
  return remote;
}

/** One piece of such work. If it is aborted, it never settles. */
export function aside<T>(job: AbortController, work: (core: Remote<Tools>) => Promise<T>): Promise<T> {
  return sideCore(job.signal)
    .then(work)
    .finally(() => job.abort());
}

let shared: Promise<Remote<Tools>> | undefined;

/** The one such worker that short requests share. If it fails to load or dies, the next request starts another. */
export function tools(): Promise<Remote<Tools>> {
  const forget = (): void => {
    shared = undefined;
  };
  shared ??= sideCore(undefined, forget).catch((thrown) => {
    forget();
    throw thrown;
  });
  return shared;
}
