// Writes the types of the package's entry for Node programs.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.mjs';

/**
 * @param {string} folder where the entry was built
 * @returns {void}
 */
export function writeTypes(folder) {
  const read = (/** @type {string} */ path) => readFileSync(join(root, 'web', path), 'utf8');
  // What follows is about loading the WASM file, which the entry has done, and would need the browser's types.
  const [core = ''] = read('wasm/core.d.ts').split('export type InitInput');
  writeFileSync(join(folder, 'core.d.ts'), `/// <reference lib="esnext.disposable" />\n${core}`);
  const exports = read('cli/library.ts').match(/^export [^;]*'\.\.\/wasm\/core';/gm) ?? [];
  const library =
    "/** The Verilog sources, which a bundle is made from. */\nexport declare const library: import('./core.js').Library;";
  writeFileSync(
    join(folder, 'library.d.ts'),
    `${exports.join('\n').replaceAll('../wasm/core', './core.js')}\n${library}\n`,
  );
}
