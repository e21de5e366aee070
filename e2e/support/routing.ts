// The clock after placing and routing.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeBundle } from './bundle';
import { type Case, complete } from './core';
import { inFolder, succeed } from './system';

/** The signal that a net is named after: without the wrapper's path, its bit, and the cells that Yosys has appended. */
export function signalOf(net: string) {
  const withoutCells = net.replace(/_(LUT4|TRELLIS|CCU2C|PFUMX|MULT18X18D|DP16KD|DO|RAD|WRE).*|\$.*/, '');
  return withoutCells.replace(/^socket\.core\./, '').replace(/(\[\d+\]|(\.\d+)+)$/, '');
}

/** What `make route` makes of a core. */
export function route(job: Case) {
  return inFolder(async (folder) => {
    writeBundle(complete(job), folder);
    await succeed(['make', '-s', 'route'], folder);
    const found = JSON.parse(readFileSync(join(folder, 'build/route.json'), 'utf8'));
    const signals: string[] = found.path.map(signalOf).filter(Boolean);
    return { ...found, path: signals.filter((signal, index) => signal !== signals[index - 1]) };
  });
}
