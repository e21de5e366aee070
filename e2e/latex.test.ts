// Exported tables, as pdflatex takes them.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { latexText } from '../web/shared/latex';
import { formatSheet } from '../web/shared/sheets';
import { comparison, fitSheet, paperSheet, sweepSheet } from '../web/shared/tables';
import { core, project } from './support/core';
import { IS_FULL } from './support/full';
import { inFolder, ROOT, succeed } from './support/system';

/** Any table on a page can be saved, so every character of the app's and the core's sources may end up in one. */
async function ownCharacters() {
  const paths = (await succeed(['git', 'ls-files', 'web/src', 'web/shared', 'wasm-core'])).split('\n');
  const sources = paths.filter((path) => /\.(tsx?|rs|csv)$/.test(path) && !/test|examples/.test(path));
  const uncommented = sources.map((path) =>
    readFileSync(join(ROOT, path), 'utf8').replace(/^\s*\/[/*].*$/gm, ''),
  );
  return [...new Set(uncommented.join('').match(/[^\s\p{ASCII}]/gu))];
}

test('symbols and accents are spelled, and other scripts are given by their code', () => {
  expect(latexText('β⁴ ▸ α₁ ≤ Järvinen 中')).toBe(
    '$\\beta$$^{4}$ $\\triangleright$ $\\alpha$$_{1}$ $\\leq$ J\\"{a}rvinen {[}U+4E2D]',
  );
});

test('each of our own characters has a spelling', async () => {
  const characters = await ownCharacters();
  expect(characters).toContain('τ');
  expect(characters.filter((character) => latexText(character).includes('U+'))).toEqual([]);
});

test.runIf(IS_FULL)('pdflatex compiles every table', () =>
  inFolder(async (folder) => {
    const swept = { ...project({ curve: 'K-7' }), explore: { axes: { digit: '1..3' }, megahertz: 100 } };
    const points = core
      .candidates(swept)
      .variants.map((variant) => ({ variant, found: core.measure(variant, 2, true) }));
    const { papers, publications } = core.papers();
    const blocks = [0x20, 0x120, 0x2a0, 0x370, 0x1d00, 0x2000, 0x2100, 0x2200, 0x1f600].flatMap((start) =>
      Array.from({ length: 256 }, (_, index) => String.fromCodePoint(start + index)),
    );
    const characters = [...(await ownCharacters()), ...blocks].join('').match(/.{1,16}/gsu) ?? [];
    const sheets = [
      ...papers.flatMap(({ paper }) => paper.tables.map((table) => paperSheet(table, []))),
      ...core.analysis({}).sheets,
      comparison(
        'Comparison',
        [...points, ...publications.map((published) => ({ variant: published.variant, published }))],
        2,
      ),
      sweepSheet(swept, points),
      fitSheet(core.fits()),
      ...characters.map((text) => ({ title: text, note: '', columns: [text], rows: [[text]] })),
    ];
    const tables = sheets
      .map((sheet) => formatSheet(sheet, 'latex', 'tauscope compare'))
      .join('\\clearpage\n');
    expect(tables).toMatch(/^\p{ASCII}+$/u);
    writeFileSync(
      join(folder, 'tables.tex'),
      `\\documentclass{article}\n\\begin{document}\n${tables}\\end{document}\n`,
    );
    const log = await succeed(
      ['pdflatex', '-interaction=nonstopmode', '-halt-on-error', 'tables.tex'],
      folder,
    );
    expect(log).toContain(`(${sheets.length} pages`);
  }),
);
