// A worker's side of its start: it loads the WASM file, and takes a lock that tells of its death.

import init from '../../wasm/core';
import wasmUrl from '../../wasm/core_bg.wasm?url';

/** The WASM file's size, from the build. A host's Content-Length would be that of the compressed file. */
declare const WASM_BYTES: number;

/** Is told the share of the WASM file that has arrived, from 0 to 1. */
export type OnProgress = (share: number) => void;

async function reportProgress(response: Response, onProgress: OnProgress): Promise<void> {
  let received = 0;
  const counter = new WritableStream<Uint8Array>({
    write(chunk) {
      received += chunk.length;
      onProgress(Math.min(received / WASM_BYTES, 1));
    },
  });
  await response.body?.pipeTo(counter);
}

/**
 * A worker that is killed sends no event. So it holds a lock, which its supervisor gets when it is gone.
 * Gives the lock's name. Without HTTPS or with storage blocked there is none.
 */
function holdLock(): Promise<string | undefined> {
  const name = `tauscope ${Math.random()}`;
  return new Promise((resolve) => {
    const holdForever = (): Promise<never> => new Promise(() => resolve(name));
    if (navigator.locks) navigator.locks.request(name, holdForever).catch(() => resolve(undefined));
    else resolve(undefined);
  });
}

/** Loads the core, and gives the name of the worker's lock. */
export async function load(onProgress?: OnProgress): Promise<string | undefined> {
  const response = await fetch(wasmUrl);
  // A copy is counted, so that the browser compiles the original as it arrives and may cache the compiled code.
  const counted = onProgress && reportProgress(response.clone(), onProgress);
  await Promise.all([init({ module_or_path: response }), counted]);
  return holdLock();
}
