// hdl/ is Verilog as it lies. That its toys are current is tested in Rust: wasm-core/project/tests/toys.rs.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { library } from '../../web/shared/hdl';
import { sabotage } from '../support/bundle';
import { complete, core } from '../support/core';
import { execute, inFolder, ROOT } from '../support/system';

const HDL = join(ROOT, 'hdl');

test('every top of every design lints where it lies', async () => {
  const { status, stderr } = await execute(['make', '-s', 'lint'], HDL);
  expect(stderr).not.toMatch(/%(Warning|Error)/);
  expect(status).toBe(0);
  // xargs prints each command.
  for (const { about } of core.catalog().designs) {
    expect(stderr).toMatch(new RegExp(`-f ${about.name}/toy/.* --top-module tauscope_core`));
  }
});

test('that lint fails on a warning', () =>
  inFolder(async (folder) => {
    cpSync(HDL, folder, { recursive: true });
    sabotage(folder, 'converter/tnaf_lazy.v', 'wire in_gamma', 'wire stray; wire in_gamma');
    const { status, stderr } = await execute(['make', '-s', 'lint'], folder);
    expect([status, stderr]).toEqual([2, expect.stringContaining('stray')]);
  }));

test('no synthesizable file has a blank, a macro or an include, and none is a fragment', () => {
  const paths = Object.keys(library);
  const modules = paths.filter((path) => path.endsWith('.v') && !path.includes('/tb_'));
  expect(modules.length).toBeGreaterThan(50);
  // No parameter can take a port away. So a countermeasure's lines stand under an `ifdef`, which a bundle settles.
  const conditions = /^`(ifdef (RANDOM|SCALED|BLINDED|MASKED|CHECKS_RESULT)|else|endif)$/gm;
  const isSpoiled = (text: string) => /@[A-Z_]+@|^[^/\n]*`(?!default_nettype|timescale)/m.test(text);
  expect(modules.filter((path) => isSpoiled(library[path].replace(conditions, '')))).toEqual([]);
  for (const parameters of [
    {},
    { coordinates: 'random', blinding: 2, addresses: 'masked', 'check-result': true },
  ]) {
    const { files } = complete({ design: 'custom', curve: 'P-8', parameters }).bundle(library);
    expect(files.filter(({ path, text }) => path.startsWith('rtl/') && isSpoiled(text))).toEqual([]);
  }
  expect(paths.filter((path) => path.endsWith('.vh'))).toEqual([]);
});

test('a file that lacks a parameter is refused by name', () => {
  const path = 'ecm/tauscope_core.v';
  const edited = { ...library, [path]: library[path].replaceAll('CASCADE', 'SERIES') };
  const session = complete({ design: 'ecm', curve: 'K-7' });
  const problem = expect.objectContaining({ cause: `hdl/${path} does not declare CASCADE.` });
  expect(() => session.bundle(edited)).toThrow(expect.objectContaining({ problems: [problem] }));
});
