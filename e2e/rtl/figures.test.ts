// A stored figure is called synthesized only while the RTL is that on which it was measured.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { count } from '../../web/shared/format';
import { library } from '../../web/shared/hdl';
import { complete, core, presets, project } from '../support/core';
import { IS_FULL } from '../support/full';
import { identify, storedFigures } from '../support/records';
import { ROOT } from '../support/system';
import { PAGE, withCurrentTables } from '../support/tables';

test('every preset has been measured, and reports its figures unless they are stale', () => {
  for (const preset of presets) {
    const stored = storedFigures(identify(preset));
    if (!stored) throw new Error(`"${preset.title}" has no figures: run npm run bench`);
    const { stale, ...figures } = stored;
    expect(complete(preset).summary().synthesized, preset.title).toEqual(stale ? undefined : figures);
  }
});

// A change of the RTL may leave figures stale for a while, since measuring them takes an hour. A release may not.
test.runIf(IS_FULL)('no preset has stale figures', () => {
  const stale = presets.filter((preset) => storedFigures(identify(preset))?.stale);
  expect(stale.map((preset) => preset.title)).toEqual([]);
});

test('docs/figures.md has the stored figures, and marks the stale ones', () => {
  const page = readFileSync(PAGE, 'utf8');
  expect(page, 'run: npx vitest run --mode bench synthesis -t tables').toBe(withCurrentTables(page));
});

test("the README's figures of the cores for real use are the present ones", () => {
  const readme = readFileSync(join(ROOT, 'README.md'), 'utf8');
  for (const id of ['x25519', 'p256', 'p256-hardened']) {
    const { cycles, microseconds, routed } = complete(
      presets.filter((preset) => preset.id === id)[0],
    ).summary();
    const onPart = routed
      ? `${Math.round(microseconds)} µs, in ${count(routed.luts)} LUT4s and ${routed.dsps} DSP blocks`
      : 'Not routed';
    const row = readme.split('\n').find((line) => line.startsWith(`| \`${id}\``));
    expect(row).toContain(`| ${count(cycles)} | ${onPart} |`);
  }
});

test("a core's hash follows its gates, and neither its scalar nor its prefix", () => {
  const hash = (job: object, hdl = library) => complete({ curve: 'K-7', ...job }).rtlHash(hdl);
  const path = 'fap/fap_adder.v';
  const edited = (from: string, to: string) => ({ ...library, [path]: library[path].replace(from, to) });
  expect(hash({ scalars: ['5'], prefix: 'acme' })).toBe(hash({}));
  expect(hash({}, edited('a_i ^ b_i', 'a_i^ /* or */\r\n b_i'))).toBe(hash({}));
  expect(hash({}, edited('a_i ^ b_i', 'a_i | b_i'))).not.toBe(hash({}));
  expect(hash({ parameters: { divider: 2 } })).not.toBe(hash({}));
});

test('k163-window has at most half the LUTs × microseconds of the first release', () => {
  // Its K-163 core, routed on the same part: 9,468 LUT4s for 115 µs.
  const released = 9468 * 115;
  const preset = presets.filter(({ id }) => id === 'k163-window')[0];
  const { luts = Number.NaN, megahertz = Number.NaN } = complete(preset).summary().routed ?? {};
  const cycles = core.sample(project(preset), 100);
  expect((luts * cycles) / megahertz).toBeLessThanOrEqual(released / 2);
});

test('the presets for a fast clock are routed as they are, and meet their targets', () => {
  const summaryOf = (id: string) => complete(presets.filter((preset) => preset.id === id)[0]).summary();
  for (const [id, megahertz, cycles] of [
    ['b163-routed', 120, 1.08 * 17_319],
    ['k163-routed', 120, 1.08 * 7_908],
    ['p256', 100, 100_000],
    ['x25519', 100, 60_000],
  ] as const) {
    const summary = summaryOf(id);
    expect(summary.routed?.megahertz, id).toBeGreaterThanOrEqual(megahertz);
    expect(summary.routed?.dsps, id).toBeLessThanOrEqual(36);
    expect(summary.cycles, id).toBeLessThanOrEqual(cycles);
  }
  expect(complete({ design: 'folded', curve: 'B-163' }).summary().routed?.megahertz).toBeGreaterThanOrEqual(
    100,
  );
  expect(summaryOf('p256-fastest').synthesized?.levels).toBeLessThanOrEqual(
    (summaryOf('p256').synthesized?.levels ?? 0) + 1,
  );
});
