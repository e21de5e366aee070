// `npm run bench`: synthesizes each core of a design's data/synthesis.csv that has no figures yet, or whose RTL has
// changed since. A preset without a row gets one. Each result is written at once, so a run can be stopped and taken up.
//
// `npx vitest run --mode bench synthesis -t PATTERN` measures only some. The core must be built again to see them.

import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { core, presets } from '../support/core';
import {
  caseOf,
  type Identity,
  identify,
  isSameCore,
  type Row,
  readRows,
  writeRows,
} from '../support/records';
import { synthesize } from '../support/synthesis';
import { PAGE, pipeline, withCurrentTables } from '../support/tables';

const UNMEASURED = { luts: '', flip_flops: '', levels: '', rtl: '' };

/** A design's rows, each with every parameter spelled out, and with one for each preset. Beside each, its core. */
function completeRows(design: string) {
  const listed = readRows(design).map((row) => ({ row, identity: identify(caseOf(design, row)) }));
  const ownPresets = presets.filter((preset) => preset.design === design);
  const wanted = ownPresets.map((preset) => ({ row: UNMEASURED, identity: identify(preset) }));
  const entries: { row: Row; identity: Identity }[] = [];
  for (const { row, identity } of [...listed, ...wanted]) {
    // Presets that differ only in their scalar share one core.
    if (entries.some((entry) => isSameCore(entry.identity, identity))) continue;
    entries.push({ row: { ...row, curve: identity.curve, parameters: identity.parameters }, identity });
  }
  return entries;
}

function writeTables() {
  writeFileSync(PAGE, withCurrentTables(readFileSync(PAGE, 'utf8')));
}

for (const { about } of core.catalog().designs) {
  const design = about.name;
  const entries = completeRows(design);
  const rows = entries.map(({ row }) => row);
  writeRows(design, rows);

  for (const { row, identity } of entries.filter((entry) => entry.row.rtl !== entry.identity.rtl)) {
    test(`${design} ${row.curve} ${row.parameters}`, async () => {
      const { luts, flipFlops, levels } = await synthesize(caseOf(design, row));
      expect(Math.min(luts, flipFlops, levels)).toBeGreaterThan(0);
      Object.assign(row, { luts, flip_flops: flipFlops, levels, rtl: identity.rtl });
      writeRows(design, rows);
      writeTables();
    });
  }
}

test('the tables are rewritten, and ecm on B-163 meets its targets in them', () => {
  writeTables();
  const depths = [1, 2, 3, 4].map((stages) => pipeline(stages).levels);
  expect(depths.slice(1).map((depth, index) => depth < depths[index])).toEqual([true, true, true]);
  expect(pipeline(4).levels).toBeLessThanOrEqual(5);
  expect(pipeline(4).product).toBeLessThanOrEqual(1.05e8);
});
