// The main thread's handle on the core.

import { wrap } from 'comlink';
import type { Frame } from '../../wasm/core';
import type { Api } from './worker';

const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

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
