// `npm run bench`: synthesizes every preset, and rewrites the figures that the app and docs/figures.md show.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { count } from '../../web/shared/format';
import { complete, presets, title } from '../support/core';
import { synthesize } from '../support/synthesis';
import { ROOT } from '../support/system';

const rows = presets.map((job) => {
  const session = complete(job);
  const { design, curve, config, cycles } = session.summary();
  return { job, cycles, key: title({ design, curve, parameters: config }) };
});
const results = new Map<string, Awaited<ReturnType<typeof synthesize>>>();

// Presets that differ only in their scalar share one core.
for (const [key, job] of new Map(rows.map((row) => [row.key, row.job]))) {
  test.concurrent(title(job), async () => {
    const figures = await synthesize(job);
    console.log(key, figures);
    expect(Math.min(...Object.values(figures))).toBeGreaterThan(0);
    results.set(key, figures);
  });
}

afterAll(() => {
  const measured = rows.map((row) => ({ ...row, figures: Object.values(results.get(row.key) ?? {}) }));
  if (measured.some(({ figures }) => figures.length === 0))
    throw new Error('Not every preset was synthesized, so nothing was written.');
  const lines = new Set(measured.map(({ key, figures }) => `${key}: ${figures.join(' ')}\n`));
  writeFileSync(join(ROOT, 'wasm-core/designs/src/synthesis.txt'), [...lines].join(''));

  const table = measured.map(
    ({ job, cycles, figures }) =>
      `| \`${job.design}\` | ${job.title} | ${[...figures, cycles].map(count).join(' | ')} |\n`,
  );
  const page = join(ROOT, 'docs/figures.md');
  writeFileSync(
    page,
    readFileSync(page, 'utf8').replace(
      /(\| Design \| Preset .*\n.*\n)(\|.*\n)*/,
      (_, head) => head + table.join(''),
    ),
  );
});
