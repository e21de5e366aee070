// The main thread's handle on the core.

import { type Remote, wrap } from 'comlink';
import type { Frame } from '../../wasm/core';
import type { Tools } from './tools';
import type { Api } from './worker';

/** Rejects if a worker's script cannot be loaded. */
function broken(worker: Worker): Promise<never> {
  return new Promise((_, reject) => {
    worker.addEventListener('error', () => reject(new Error('its worker did not start')));
  });
}

const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export const core = wrap<Api>(worker);

/** Settles when the core can be called, or cannot be loaded. */
export function loadCore(): Promise<void> {
  return Promise.race([core.load(), broken(worker)]);
}

export async function fetchFrames(run: number, cycles: number[]): Promise<Frame[]> {
  return JSON.parse(new TextDecoder().decode(await core.frames(run, cycles)));
}

/** The whole core in a worker of its own, for long work that must not hold up the frames. Aborting ends it at once. */
export async function sideCore(signal?: AbortSignal): Promise<Remote<Tools>> {
  const side = new Worker(new URL('./tools.ts', import.meta.url), { type: 'module' });
  signal?.addEventListener('abort', () => side.terminate());
  const remote = wrap<Tools>(side);
  await Promise.race([remote.load(), broken(side)]);
  return remote;
}

let shared: Promise<Remote<Tools>> | undefined;

/** The one such worker that short requests share. If it fails to load, the next request tries again. */
export function tools(): Promise<Remote<Tools>> {
  shared ??= sideCore().catch((thrown) => {
    shared = undefined;
    throw thrown;
  });
  return shared;
}
