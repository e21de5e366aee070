// Bundles under the newest HDL tools, and under a make as old as 4.2. TAUSCOPE_NEWEST names the folder of these programs.

import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { writeBundle } from '../support/bundle';
import { type Case, complete, core, title } from '../support/core';
import { inFolder, ROOT, succeed } from '../support/system';

const TOOLS = process.env.TAUSCOPE_NEWEST;

const toys = core.catalog().designs.flatMap(({ about }) => {
  const listed = JSON.parse(readFileSync(join(ROOT, 'hdl', about.name, 'toys.json'), 'utf8'));
  return Object.values<Case>(listed).map((toy) => ({
    ...toy,
    design: about.name,
    multiplies: about.multiplies,
  }));
});

for (const toy of toys) {
  test.runIf(TOOLS)(`the newest tools lint, simulate and synthesize ${title(toy)}`, () =>
    inFolder(async (folder) => {
      writeBundle(complete(toy), folder);
      const make = (...words: string[]) =>
        succeed(['env', `PATH=${TOOLS}${delimiter}${process.env.PATH}`, 'make', ...words], folder);
      expect(await make('--version')).toContain('GNU Make 4.2');
      await make('lint', 'synth', ...(toy.multiplies ? ['lint-boards'] : []));
      // Left to itself, it has to find a simulator, and takes Icarus for a toy.
      expect(await make('test')).toMatch(/iverilog.*PASS/s);
      expect(await make('test', 'SIM=verilator')).toContain('PASS');
    }),
  );
}
