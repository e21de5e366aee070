// A fixed time by construction: in Yosys's netlist, no way leads from the scalar or the point to done_o.

import { expect, test } from 'vitest';
import { writeBundle } from '../support/bundle';
import { type Case, complete, presets, title } from '../support/core';
import { IS_FULL } from '../support/full';
import { inFolder, succeed } from '../support/system';

/** Those of k_i, x_i, y_i and random_i that can reach done_o, through any number of gates, flip-flops and memories. */
function reachingDone(job: Case) {
  return inFolder(async (folder) => {
    const sources = writeBundle(complete(job), folder).filter((path) => !/axi|socket/.test(path));
    // Registers and multiplexers are taken apart into bits. Any other cell counts as leading from each input to each output.
    const netlist =
      'hierarchy -top tauscope_core; proc; flatten; memory_collect; opt -purge; simplemap; splitnets; opt -purge';
    const cone = 'tee -q -o cone.txt select -list w:done_o %ci*';
    await succeed(['yosys', '-q', '-p', `read_verilog ${sources.join(' ')}; ${netlist}; ${cone}`], folder);
    const names = (await succeed(['cat', 'cone.txt'], folder)).split('\n');
    expect(names).toContain('tauscope_core/start_i');
    return ['k_i', 'x_i', 'y_i', 'random_i'].filter((port) => names.includes(`tauscope_core/${port}`));
  });
}

const custom = (curve: string, parameters = {}) => ({ design: 'custom', curve, parameters });
const large = presets.filter(({ design, curve }) => design === 'custom' && /256|25519|163/.test(curve));

for (const job of [
  custom('P-8', { validate: true, forwarding: true, chaining: true, slots: 3 }),
  custom('P-16', { method: 'window', validate: true }),
  custom('P-8', { coordinates: 'random', blinding: 4, addresses: 'masked', 'check-result': true }),
  custom('M-8'),
  custom('B-7', { validate: true }),
  ...(IS_FULL ? large : []),
]) {
  test.concurrent(`nothing secret reaches done_o: ${title(job)}`, async () => {
    expect(await reachingDone(job)).toEqual([]);
  });
}

test.concurrent('all of it does where the program branches', async () => {
  expect(await reachingDone(custom('P-8', { method: 'double-and-add' }))).toEqual(['k_i', 'x_i', 'y_i']);
});
