// What the app may download, compressed, before it can be seen and before it can be used.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/**
 * @typedef {object} Weights Compressed bytes.
 * @property {number} drawn until the page has drawn itself, and shows the progress of the rest
 * @property {number} playable until Play works
 */

/** @type {Weights} */
export const BUDGET = { drawn: 300_000, playable: 1_500_000 };

/** @typedef {Record<string, { file: string, css?: string[], imports?: string[] }>} Manifest */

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
 * Weighs a built app. A browser test checks that nothing else is fetched.
 * @param {string} app its folder
 * @returns {Weights}
 */
export function weigh(app) {
  /** @type {Manifest} */
  const manifest = JSON.parse(readFileSync(join(app, '.vite', 'manifest.json'), 'utf8'));
  /** @type {(paths: string[]) => number} */
  const compressed = (paths) => {
    const sizes = [...new Set(paths)].map((path) => gzipSync(readFileSync(join(app, path))).length);
    return sizes.reduce((sum, size) => sum + size, 0);
  };

  const page = ['index.html', 'icon.svg', ...filesOf(manifest, 'index.html')];
  const simulator = readdirSync(join(app, 'assets'))
    .filter((name) => name.startsWith('worker-') || name.endsWith('.wasm'))
    .map((name) => `assets/${name}`);
  // A link may open on any design, so the one with the heaviest views counts.
  const designs = Object.keys(manifest).filter((key) => key.startsWith('src/designs/'));
  const viewsOfEach = [[], ...designs.map((key) => filesOf(manifest, key))];
  const playable = viewsOfEach.map((views) => compressed([...page, ...simulator, ...views]));
  return { drawn: compressed(page), playable: Math.max(...playable) };
}

/**
 * @param {Weights} weights
 * @returns {boolean}
 */
export function isWithinBudget(weights) {
  return weights.drawn <= BUDGET.drawn && weights.playable <= BUDGET.playable;
}

/**
 * @param {Weights} weights
 * @returns {string}
 */
export function describeWeights(weights) {
  /** @type {(stage: keyof Weights) => string} */
  const share = (stage) => `${Math.ceil(weights[stage] / 1000)} of ${BUDGET[stage] / 1000} KB`;
  return `Compressed, the page draws itself after ${share('drawn')}, and Play works after ${share('playable')}.`;
}
