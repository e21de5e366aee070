// `npm run bench`: measures the mean cycles of docs/figures.md, and fails if the page has others.

import { sum } from 'd3-array';
import { expect, test } from 'vitest';
import { type Case, complete, core, project, title } from '../support/core';
import { missingOnPage } from '../support/tables';

test('mean cycles at digit size 11, over 1,000 seeded scalars', () => {
  const shapes = (curve: string, split: string): Case[] => [
    ...[1, 2, 3, 4].map((multipliers) => ({ curve, parameters: { multipliers } })),
    ...[2, 4, 8].map((processors) => ({ curve, parameters: { processors, split } })),
  ];
  const jobs = [
    ...shapes('K-163', 'cyclic'),
    { curve: 'K-163', parameters: { processors: 4, split: 'window' } },
    ...shapes('B-163', 'window'),
  ];
  const rows = jobs.map((job) => {
    const mean = (issue: string) =>
      Math.round(core.sample(project({ ...job, parameters: { ...job.parameters, issue } }), 1000));
    return { configuration: title(job), blocking: mean('blocking'), overlap: mean('overlap') };
  });
  console.table(rows);
  expect(missingOnPage(rows.flatMap(({ blocking, overlap }) => [blocking, overlap]))).toEqual([]);
  expect(rows.filter(({ blocking, overlap }) => overlap >= blocking)).toEqual([]);
});

test("mean cycles of fap's further options, over 1,000 seeded scalars", () => {
  const seven = { addition: 'seven' };
  const streaming = { ...seven, streaming: true };
  const four = { ...streaming, width: 4, processors: 4 };
  const koblitz = [
    {},
    seven,
    streaming,
    ...[3, 4, 5, 6].map((width) => ({ ...streaming, width })),
    { ...streaming, width: 5, control: 'registered' },
    four,
    { ...four, merge: 'projective' },
  ];
  const jobs: Case[] = [
    ...koblitz.map((parameters) => ({ curve: 'K-163', parameters })),
    { curve: 'B-163', parameters: { streaming: true } },
  ];
  const rows = jobs.map((job) => {
    const { phases } = core.breakdown(project(job), 1000);
    const table = phases.find(([phase]) => phase === 'table')?.[1] ?? 0;
    return {
      configuration: title(job),
      table: Math.round(table),
      all: Math.round(sum(phases, ([, cycles]) => cycles)),
    };
  });
  console.table(rows);
  expect(missingOnPage(rows.flatMap(({ table, all }) => [table, all]))).toEqual([]);
  expect(rows[5].all).toBeLessThan(rows[0].all / 2);
});

test('mean cycles of folded, over 100 seeded scalars', () => {
  const shapes = [
    { m: 163, block: 82, word: 4 },
    ...[163, 233, 283, 409, 571].map((m) => ({ m, block: 288, word: 8, capacity: 571 })),
  ];
  const rows = shapes.flatMap(({ m, ...parameters }) =>
    ['B', 'K'].map((kind) => {
      const job = { design: 'folded', curve: `${kind}-${m}`, parameters };
      const [{ cycles: published }] = complete(job).summary().figures;
      return { configuration: title(job), published, simulated: Math.round(core.sample(project(job), 100)) };
    }),
  );
  console.table(rows);
  expect(missingOnPage(rows.map(({ simulated }) => simulated))).toEqual([]);
  expect(rows.filter(({ published, simulated }) => simulated > published)).toEqual([]);
});

test("mean cycles of rsd's programs on P-256, over 64 seeded scalars", () => {
  const rows = ['double-and-add', 'right-to-left', 'naf', 'ladder'].map((method) => {
    const mean = (balanced: boolean) =>
      Math.round(
        core.sample(project({ design: 'rsd', curve: 'P-256', parameters: { method, balanced } }), 64),
      );
    return { method, plain: mean(false), balanced: mean(true) };
  });
  console.table(rows);
  expect(missingOnPage(rows.flatMap(({ plain, balanced }) => [plain, balanced]))).toEqual([]);
  expect(rows.filter(({ plain, balanced }) => plain >= balanced)).toEqual([]);
});

test('mean cycles of rsd on P-256', () => {
  const [{ rows }] = core.papers().papers.filter(({ about }) => about.name === 'rsd')[0].paper.tables;
  const found = rows.map(({ label, published }, row) => ({
    label,
    published,
    simulated: core.ours('rsd', 0, row).value,
  }));
  console.table(found);
  expect(found.filter(({ published, simulated }) => simulated > published)).toEqual([]);
});
