// The main thread's handle on the core.

import { type Remote, wrap } from 'comlink';
import type { Frame } from '../../wasm/core';
import type { Api } from './worker';

function spawn(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

const worker = spawn();

export const core = wrap<Api>(worker);

/** Settles when the core can be called, or cannot be loaded. */
export function loadCore(): Promise<void> {
  const broken = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new Error('its worker did not start')));
  });
  return Promise.race([core.load(), broken]);
}

export async function fetchFrames(run: number, cycles: number[]): Promise<Frame[]> {
  return JSON.parse(new TextDecoder().decode(await core.frames(run, cycles)));
}

/** A core of its own for long work, which must not hold up the frames. Aborting ends it at once. */
export async function sideCore(signal: AbortSignal): Promise<Remote<Api>> {
  const side = spawn();
  signal.addEventListener('abort', () => side.terminate());
  const remote = wrap<Api>(side);
  await remote.load();
  return remote;
}
