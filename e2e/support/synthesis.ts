// Area and depth after synthesis.

import { writeBundle } from './bundle';
import { type Case, complete } from './core';
import { inFolder, succeed } from './system';

/** The converter's forms. From the second on, each is expected to have a shorter path than the one before. */
export const FORMS = [
  { title: 'Lazy', algorithm: 'lazy', stages: 1 },
  { title: 'Double lazy', algorithm: 'double-lazy', stages: 1 },
  { title: 'Accelerated', algorithm: 'accelerated', stages: 1 },
  { title: 'Accelerated, 2 stages', algorithm: 'accelerated', stages: 2 },
  { title: 'Accelerated, 3 stages', algorithm: 'accelerated', stages: 3 },
];

/** What `make synth` makes of a core: 6-input LUTs, flip-flops, and the most LUTs in series. */
export function synthesize(job: Case) {
  return inFolder(async (folder) => {
    writeBundle(complete(job), folder);
    const log = await succeed(['make', '-s', 'synth'], folder);
    // Yosys has printed a cell's count both after its name and before it.
    const cells = (name: RegExp) =>
      log
        .split('\n')
        .filter((line) => name.test(line))
        .reduce((sum, line) => sum + Number(line.match(/(?:^|\s)(\d+)(?:\s|$)/)?.[1]), 0);
    return {
      luts: cells(/\$lut\b/),
      flipFlops: cells(/\$_\w*DFF/),
      levels: Number(log.match(/length=(\d+)/)?.[1]),
    };
  });
}
