// The size limit of the first screen.

import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';

export const FIRST_SCREEN_LIMIT = 600_000;

/**
 * The compressed bytes of the first screen: every file of the built app, the worker and the WASM included,
 * except those that Vite's manifest lists as loaded on demand.
 * @param {string} app the built app's folder
 * @returns {number}
 */
export function firstScreenBytes(app) {
  const manifest = join(app, '.vite', 'manifest.json');
  /** @type {Record<string, { file: string, css?: string[], isDynamicEntry?: boolean }>} */
  const chunks = JSON.parse(readFileSync(manifest, 'utf8'));
  const later = Object.values(chunks).flatMap(({ file, css = [], isDynamicEntry }) =>
    isDynamicEntry ? [file, ...css] : [],
  );
  return readdirSync(app, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => path !== manifest && !later.includes(relative(app, path).replaceAll('\\', '/')))
    .reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
}
