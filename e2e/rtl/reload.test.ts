// One folded core, compiled once, on curve after curve.

import { createECDH } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeBundle } from '../support/bundle';
import { complete, core, presets, project } from '../support/core';
import { inFolder, ROOT, succeed } from '../support/system';

const parameters = { block: 288, word: 8, capacity: 571 };
const hex = (text: string) => BigInt(`0x${text.replace('0x', '')}`).toString(16);

/** A line of reload.v's input, and the line that it should print. */
function job(curve: string, sec?: string) {
  const { parts, width } = core.form(project({ design: 'folded', curve }));
  const { f, a, b, x, y } = Object.fromEntries(parts);
  const { scalar, cycles, result, matchesReference } = complete({
    design: 'folded',
    curve,
    parameters,
  }).summary();
  if (!matchesReference || typeof result !== 'object') throw new Error(`the model fails on ${curve}`);
  if (sec) {
    const openssl = createECDH(sec);
    openssl.setPrivateKey(scalar, 'hex');
    expect(`04${result.x}${result.y}`).toBe(openssl.getPublicKey('hex'));
  }
  const input = [width.toString(16), f, a, b, curve.startsWith('K') ? '1' : '0', scalar, x, y].map(hex);
  return { input, output: `0 ${hex(result.x)} ${hex(result.y)} ${cycles}` };
}

test("one 288 × 8 core computes kP on the ten NIST curves and on a user's, in the model's cycles", () =>
  inFolder(async (folder) => {
    const sources = writeBundle(complete({ design: 'folded', curve: 'K-233', parameters }), folder);
    const own = presets
      .filter(({ title }) => title === 'Even m, dense polynomial')
      .map(({ curve }) => job(curve));
    const jobs = [
      ...core
        .catalog()
        .curves.flatMap(({ name, sec, kind }) => (sec && kind === 'namedBinary' ? [job(name, sec)] : [])),
      ...own,
    ];
    expect(jobs).toHaveLength(11);
    // Degrees that are too small and too large, a scalar too wide for its τNAF, and a point off the curve.
    const { input } = job('K-163');
    const refused = [
      input.with(0, '3'),
      input.with(0, '23c'),
      input.with(0, '4a3'),
      input.with(5, 'f'.repeat(142)),
      input.with(7, '1'),
    ];
    writeFileSync(
      join(folder, 'jobs.txt'),
      [...refused, ...jobs.map(({ input }) => input)].map((words) => `${words.join(' ')}\n`).join(''),
    );
    await succeed(
      [
        'verilator',
        '--binary',
        '-O3',
        '--top-module',
        'reload',
        '-MAKEFLAGS',
        'OPT_FAST=-O2 OPT_GLOBAL=-O0',
        ...sources,
        join(ROOT, 'e2e/rtl/reload.v'),
      ],
      folder,
    );
    const lines = (await succeed(['obj_dir/Vreload'], folder)).match(/^[01] .*/gm);
    expect(lines).toEqual([
      ...refused.map(() => expect.stringMatching(/^1 0 0 /)),
      ...jobs.map(({ output }) => output),
    ]);
  }));
