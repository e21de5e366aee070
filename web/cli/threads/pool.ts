// A thread for each core of the computer, while some campaigns run.

import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { type Crew, type Station, station } from '../../shared/campaigns';
import { Bench } from '../../wasm/core';
import { APP } from '../install';

const MAKER = join(dirname(APP), 'cli', 'maker.js');

async function failureOf(worker: Worker): Promise<never> {
  const [error] = await once(worker, 'error');
  throw error;
}

export async function withCrew<T>(work: (crew: Crew) => Promise<T>): Promise<T> {
  const workers = Array.from({ length: availableParallelism() }, () => new Worker(MAKER));
  const makers = workers.map((worker) => wrap<Station>(nodeEndpoint(worker)));
  try {
    // A thread that has failed would never answer.
    return await Promise.race([work({ lead: station(Bench), makers }), ...workers.map(failureOf)]);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
