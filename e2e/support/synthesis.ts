// Depth after synthesis.

import { writeBundle } from './bundle';
import { type Case, complete } from './core';
import { inFolder, succeed } from './system';

/** The converter's forms, from the longest expected path to the shortest. */
export const FORMS = [
  { algorithm: 'double-lazy', stages: 1 },
  { algorithm: 'accelerated', stages: 1 },
  { algorithm: 'accelerated', stages: 2 },
  { algorithm: 'accelerated', stages: 3 },
];

/** The 6-input LUTs of a core and the most of them in series. `synth -lut` would overstate the depth. */
export function synthesize(job: Case) {
  return inFolder(async (folder) => {
    const sources = writeBundle(complete(job), folder).join(' ');
    const script = `read_verilog ${sources}; synth -flatten -noabc -top tauscope_core; abc -lut 6; opt_clean; stat; ltp -noff`;
    const log = await succeed(['yosys', '-p', script], folder);
    const last = (pattern: RegExp) => Number([...log.matchAll(pattern)].at(-1)?.slice(1).find(Boolean));
    return { levels: last(/\(length=(\d+)\)/g), luts: last(/\$lut +(\d+)$|^ +(\d+) +\$lut$/gm) };
  });
}
