// What the app may download, compressed, before it can be seen and before it can be used.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { stagesOf } from './stages.mjs';

/**
 * @typedef {object} Weights Compressed bytes.
 * @property {number} drawn until the page has drawn itself, and shows the progress of the rest
 * @property {number} playable until Play works
 */

/** @type {Weights} */
export const BUDGET = { drawn: 300_000, playable: 1_500_000 };

/**
 * @param {string} app the built app's folder
 * @returns {Weights}
 */
export function weigh(app) {
  /** @type {(paths: string[]) => number} */
  const compressed = (paths) => {
    const sizes = [...new Set(paths)].map((path) => gzipSync(readFileSync(join(app, path))).length);
    return sizes.reduce((sum, size) => sum + size, 0);
  };

  const { page, simulator, designs } = stagesOf(app);
  // A link may open on any design, so the one with the heaviest views counts.
  const playable = designs.map((views) => compressed([...page, ...simulator, ...views]));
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
