// Marks files one by one, in a thread that is replaced if a hand-in takes too long or brings it down.

import { on, once } from 'node:events';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { type Mark, noMark } from '../../shared/marks';
import type { Exercise } from '../../wasm/core';
import { APP } from '../install';
import { progress } from '../print';

/** What the thread says: that it is ready, whose hand-in it has read, and then the mark. */
export interface Report {
  id?: string;
  mark?: Mark;
}

const MARKER = join(dirname(APP), 'cli', 'marker.js');

async function start(exercises: Exercise[]): Promise<Worker> {
  const worker = new Worker(MARKER, { workerData: exercises });
  await once(worker, 'message');
  return worker;
}

/** A file's mark, and whether the thread can go on. */
async function ask(worker: Worker, path: string, seconds: number): Promise<[Mark, boolean]> {
  const signal = AbortSignal.timeout(seconds * 1000);
  let id = '';
  worker.postMessage(path);
  try {
    for await (const [report] of on(worker, 'message', { signal }) as AsyncIterable<[Report]>) {
      if (report.mark) return [report.mark, true];
      id = report.id ?? id;
    }
  } catch {
    // The time is up or the thread has failed, and the reason says which.
  }
  const reason = signal.aborted
    ? `It was not marked within ${seconds} s. Mark it again with a larger --seconds.`
    : 'It was not marked, since Tauscope failed on it. Mark it by hand.';
  return [noMark(id, reason), false];
}

/** The marks of some files, in their order. Each gets at most `seconds`. */
export async function markAll(exercises: Exercise[], paths: string[], seconds: number): Promise<Mark[]> {
  const marks: Mark[] = [];
  let worker: Worker | undefined;
  for (const path of paths) {
    progress(`${marks.length} of ${paths.length}`);
    worker ??= await start(exercises);
    const [mark, isSound] = await ask(worker, path, seconds);
    marks.push(mark);
    if (isSound) continue;
    await worker.terminate();
    worker = undefined;
  }
  await worker?.terminate();
  return marks;
}
