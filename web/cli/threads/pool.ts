// A thread for each core of the computer, for as long as a sweep or a campaign takes.

import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { type Remote, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { type Crew, station } from '../../shared/campaigns';
import { Bench } from '../../wasm/core';
import { APP } from '../install';
import type { Thread } from './thread';

const THREAD = join(dirname(APP), 'cli', 'thread.js');

async function failureOf(worker: Worker): Promise<never> {
  const [error] = await once(worker, 'error');
  throw error;
}

/** Starts no more threads than there are `tasks`. */
export async function withThreads<T>(
  tasks: number,
  work: (threads: Remote<Thread>[]) => Promise<T>,
): Promise<T> {
  const workers = Array.from({ length: Math.min(tasks, availableParallelism()) }, () => new Worker(THREAD));
  const threads = workers.map((worker) => wrap<Thread>(nodeEndpoint(worker)));
  try {
    // A thread that has failed would never answer.
    return await Promise.race([work(threads), ...workers.map(failureOf)]);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

export function withCrew<T>(work: (crew: Crew) => Promise<T>): Promise<T> {
  return withThreads(Number.POSITIVE_INFINITY, (makers) => work({ lead: station(Bench), makers }));
}
