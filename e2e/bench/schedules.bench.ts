// `npm run bench`: proves the optimal schedules of docs/figures.md.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { type Case, core, project } from '../support/core';
import { PAGE } from '../support/tables';

/** The cycles of a product at the default digit size. */
const M = 17;

function optimum(job: Case) {
  const optimizer = new core.Optimizer(project(job));
  let progress = optimizer.advance(0);
  while (!progress.over) progress = optimizer.advance(100_000);
  optimizer.free();
  expect(progress.proven, JSON.stringify(job)).toBe(true);
  return progress.length;
}

/** The page without the constants in brackets, which a Rust test proves. */
const page = readFileSync(PAGE, 'utf8').replace(/ \(\d+\)/g, '');

test.each([
  ['K-163', [8, 5, 4]],
  ['B-163', [6, 3, 2]],
])('the main routine on %s', (curve, productsInTurn) => {
  for (const [index, products] of productsInTurn.entries()) {
    const cells = ['blocking', 'overlap'].map((issue) => {
      const cycles = optimum({ curve, parameters: { issue, multipliers: index + 1 } });
      return `${products}M + ${cycles - products * M}`;
    });
    expect(page).toContain(`| ${cells.join(' | ')} |`);
  }
});

test.each([false, true])('the addition with seven products, with streaming=%s', (streaming) => {
  const cells = [1, 2, 3, 4].map((multipliers) =>
    optimum({ curve: 'K-163', parameters: { addition: 'seven', streaming, multipliers } }),
  );
  expect(page).toContain(`| ${cells.join(' | ')} |`);
});
