// Which files of a built app are needed for what.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {Record<string, { file: string, css?: string[], imports?: string[] }>} Manifest */

/**
 * @typedef {object} Stages Paths within the app's folder.
 * @property {string[]} page what draws the page
 * @property {string[]} simulator the workbench's worker and the WASM file
 * @property {string[][]} designs for each design, its views
 */

/**
 * The files of a chunk, and of all that it imports at once.
 * @param {Manifest} manifest
 * @param {string} key
 * @returns {string[]}
 */
function filesOf(manifest, key) {
  const chunk = manifest[key];
  if (!chunk) throw new Error(`Vite's manifest has no ${key}.`);
  const imported = (chunk.imports ?? []).flatMap((other) => filesOf(manifest, other));
  return [chunk.file, ...(chunk.css ?? []), ...imported];
}

/**
 * A browser test checks that Play needs nothing else.
 * @param {string} app the built app's folder, with Vite's manifest in it
 * @returns {Stages}
 */
export function stagesOf(app) {
  /** @type {Manifest} */
  const manifest = JSON.parse(readFileSync(join(app, '.vite', 'manifest.json'), 'utf8'));
  const simulator = readdirSync(join(app, 'assets'))
    .filter((name) => name.startsWith('worker-') || name.endsWith('.wasm'))
    .map((name) => `assets/${name}`);
  const layouts = Object.keys(manifest).filter((key) => /^src\/designs\/[^/]+\/layout\.tsx$/.test(key));
  return {
    page: ['index.html', 'icon.svg', ...filesOf(manifest, 'index.html')],
    simulator,
    designs: layouts.map((key) => filesOf(manifest, key)),
  };
}
