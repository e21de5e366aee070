// A worker whose calls always settle: when it dies, those that wait are rejected.

import { proxy, type Remote, wrap } from 'comlink';
import { refusal } from '../../shared/problems';
import type { OnProgress } from './loading';

/** The worker's own side of this is `load` in `loading.ts`. */
interface Loadable {
  load: (onProgress?: OnProgress) => Promise<string | undefined>;
}

export interface Supervised<T> {
  remote: Remote<T>;
  /** Settles when it can be called, or cannot be loaded. */
  ready: Promise<void>;
  /** Ends it. What waits for it then is never answered. */
  end: () => void;
}

/** After a trap, such as running out of memory, the WASM instance cannot be trusted. */
function isTrap(thrown: unknown): boolean {
  return thrown instanceof Error && thrown.name === 'RuntimeError';
}

export function supervise<T extends Loadable>(
  worker: Worker,
  onDeath: () => void,
  onProgress?: OnProgress,
): Supervised<T> {
  const direct = wrap<Record<string, (...inputs: unknown[]) => unknown>>(worker);
  const waiting = new Set<(reason: unknown) => void>();
  const death = refusal('worker', 'The simulator stopped unexpectedly.', 'Try again; your work is kept.');
  let alive = true;
  const end = (): void => {
    alive = false;
    worker.terminate();
  };
  const die = (): void => {
    if (!alive) return;
    end();
    for (const reject of waiting) reject(death);
    onDeath();
  };
  const call = (method: string, inputs: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      if (!alive) return reject(death);
      waiting.add(reject);
      Promise.resolve(direct[method]?.(...inputs))
        .then(resolve, (thrown) => (isTrap(thrown) ? die() : reject(thrown)))
        .finally(() => waiting.delete(reject));
    });
  worker.addEventListener('error', die);
  const ready = call('load', [onProgress && proxy(onProgress)]).then((lock) => {
    if (typeof lock === 'string') navigator.locks.request(lock, die).catch(() => {});
  });
  // Every name is a method but `then`, which would make this look like a promise.
  const remote = new Proxy(
    {},
    {
      get: (_, method: string) =>
        method === 'then' ? undefined : (...inputs: unknown[]) => call(method, inputs),
    },
  );
  return { remote: remote as Remote<T>, ready, end };
}
