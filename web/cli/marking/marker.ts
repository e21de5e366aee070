// The thread that marks hand-ins. It can be ended, so that no hand-in holds up the others.

import { parentPort, workerData } from 'node:worker_threads';
import { handInOf } from '../../shared/handIns';
import { idOf, type Mark, markOf, unreadable } from '../../shared/marks';
import { type Exercise, fileLimit, type Grade, Marker, type Project, readHandIn } from '../../wasm/core';
import { read } from '../files';
import { loadCore } from '../install';
import type { Report } from './marking';

loadCore();
const exercises: Exercise[] = workerData;
const markers = exercises.map((exercise) => new Marker(exercise));

function report(message: Report): void {
  parentPort?.postMessage(message);
}

function grade(index: number, work: Project): Grade {
  const marker = markers[index];
  if (!marker) throw new Error(`There is no exercise ${index}.`);
  return marker.grade(work);
}

async function mark(path: string): Promise<Mark> {
  try {
    const project = await handInOf({ fileLimit, readHandIn }, read('hand-in', path));
    report({ id: idOf(project) });
    return await markOf(exercises, project, grade);
  } catch (thrown) {
    // After anything but a refusal the core cannot be trusted. That is thrown again, and this thread ends.
    return unreadable(thrown);
  }
}

parentPort?.on('message', async (path: string) => report({ mark: await mark(path) }));
report({});
