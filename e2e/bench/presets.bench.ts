// `npm run bench`: synthesizes every preset and the samples that the area estimates are fitted to, and rewrites
// the figures that the app and docs/figures.md show. With `-t NAME`, the other figures are kept.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { count } from '../../web/shared/format';
import { type Case, complete, presets, title } from '../support/core';
import { synthesize } from '../support/synthesis';
import { ROOT } from '../support/system';
import { SAMPLES } from './samples';

const RESULTS = join(ROOT, 'wasm-core/designs/src/synthesis.txt');
const PAGE = join(ROOT, 'docs/figures.md');

function describe(job: Case) {
  const { design, curve, definition, config, cycles } = complete(job).summary();
  return { job, cycles, key: title({ design, curve: definition ?? curve, parameters: config }) };
}

// Presets that differ only in their scalar share one core.
const cores = new Map([...presets, ...SAMPLES].map(describe).map(({ key, job }) => [key, job]));
const results = new Map(
  [...readFileSync(RESULTS, 'utf8').matchAll(/^(.*): (.*)$/gm)].map(([, key, figures]) => [
    key,
    figures.split(' ').map(Number),
  ]),
);

for (const [key, job] of cores) {
  test.concurrent(key, async () => {
    const figures = Object.values(await synthesize(job));
    expect(Math.min(...figures)).toBeGreaterThan(0);
    results.set(key, figures);
    const known = [...cores.keys()].filter((other) => results.has(other));
    writeFileSync(RESULTS, known.map((other) => `${other}: ${results.get(other)?.join(' ')}\n`).join(''));
  });
}

function ladder(stages: number) {
  const { key, cycles } = describe({ design: 'ecm', curve: 'B-163', parameters: { stages } });
  const [luts = Number.NaN, flipFlops = Number.NaN, levels = Number.NaN] = results.get(key) ?? [];
  return { stages, luts, flipFlops, levels, cycles, product: luts * levels * cycles };
}

test('ecm on B-163 meets its targets, and gets shallower up to four stages', () => {
  const depths = [1, 2, 3, 4].map((stages) => ladder(stages).levels);
  expect(depths.slice(1).map((depth, index) => depth < depths[index])).toEqual([true, true, true]);
  expect(ladder(4).levels).toBeLessThanOrEqual(5);
  expect(ladder(4).product).toBeLessThanOrEqual(1.05e8);
});

afterAll(() => {
  const tables = {
    '| Design | Preset |': presets.map((job) => {
      const { key, cycles } = describe(job);
      return [`\`${job.design}\``, job.title, ...[...(results.get(key) ?? []), cycles].map(count)];
    }),
    '| L | LUTs |': [1, 2, 3, 4, 5, 6, 7, 8].map((stages) => {
      const { product, ...figures } = ladder(stages);
      return [...Object.values(figures).map(count), product.toExponential(2).replace('+', '')];
    }),
  };
  let page = readFileSync(PAGE, 'utf8');
  for (const [head, rows] of Object.entries(tables)) {
    const table = new RegExp(`(${head.replaceAll('|', '\\|')}.*\\n.*\\n)(\\|.*\\n)*`);
    page = page.replace(table, (_, top) => top + rows.map((row) => `| ${row.join(' | ')} |\n`).join(''));
  }
  writeFileSync(PAGE, page);
});
