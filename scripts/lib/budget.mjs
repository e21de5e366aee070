// The size limit of the first screen.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

export const FIRST_SCREEN_LIMIT = 600_000;

/**
 * The compressed bytes of the first screen: the page, what it imports, and the workbench's worker with its WASM.
 * A browser test checks that nothing else is fetched.
 * @param {string} app the built app's folder
 * @returns {number}
 */
export function firstScreenBytes(app) {
  /** @type {Record<string, { file: string, css?: string[], imports?: string[] }>} */
  const chunks = JSON.parse(readFileSync(join(app, '.vite', 'manifest.json'), 'utf8'));
  /** @type {(key: string) => string[]} */
  const filesOf = (key) => {
    const { file = '', css = [], imports = [] } = chunks[key] ?? {};
    return [file, ...css, ...imports.flatMap(filesOf)];
  };
  const worker = readdirSync(join(app, 'assets')).filter((name) => /^(worker|lean_bg)-/.test(name));
  const files = new Set([
    'index.html',
    'icon.svg',
    ...filesOf('index.html'),
    ...worker.map((name) => `assets/${name}`),
  ]);
  return [...files].reduce((sum, path) => sum + gzipSync(readFileSync(join(app, path))).length, 0);
}
