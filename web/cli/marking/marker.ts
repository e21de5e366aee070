// The thread that marks hand-ins. It can be ended, so that no hand-in holds up the others.

import { parentPort, workerData } from 'node:worker_threads';
import { describe, problemsOf } from '../../shared/problems';
import { Marker } from '../../wasm/core';
import { read } from '../files';
import { loadCore } from '../install';
import { handInOf } from './handIn';
import type { Mark, Report } from './marking';

loadCore();
const marker = new Marker(workerData);

function report(message: Report): void {
  parentPort?.postMessage(message);
}

async function mark(path: string): Promise<Mark> {
  try {
    const project = await handInOf(read('hand-in', path));
    const id = project.handIn?.id?.trim() ?? '';
    report({ id });
    const { value, score, reason } = marker.grade(project);
    return { id, value, score, reason: id ? reason : `${reason} It has no ID.` };
  } catch (thrown) {
    // After anything but a refusal the core cannot be trusted, and this thread ends.
    const problems = problemsOf(thrown);
    if (!problems) throw thrown;
    // The mends are for whoever wrote the file, and the one who reads the marks did not.
    const causes = problems.map((problem) => describe({ ...problem, mend: '' }).trim());
    return { id: '', value: '', score: 0, reason: `It cannot be read. ${causes.join(' ')}` };
  }
}

parentPort?.on('message', async (path: string) => report({ mark: await mark(path) }));
report({});
