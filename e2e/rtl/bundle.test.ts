// Bundles lint, synthesize and pass their own testbench.

import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { library } from '../../web/shared/hdl';
import { sabotage, writeBundle } from '../support/bundle';
import { type Case, complete, presets, title } from '../support/core';
import { isSampled } from '../support/full';
import { execute, inFolder, succeed } from '../support/system';
import { gather } from './cases';

const corners = gather((cases) => cases.corners);
const linted = [...presets, ...corners, ...gather((cases) => cases.large)];

for (const [index, job] of linted.entries()) {
  test.runIf(isSampled(index))(`Verilator -Wall is silent on ${title(job)}`, () =>
    inFolder(async (folder) => {
      writeBundle(complete(job), folder);
      expect(await execute(['make', '-s', 'lint'], folder)).toEqual({ status: 0, stdout: '', stderr: '' });
    }),
  );
}

test('no file waives a warning or keeps a blank, and every file of hdl/ is used', () => {
  const texts = linted.flatMap((job) => {
    const { files } = complete(job).bundle(library);
    return files.map(({ text }) => text);
  });
  expect(texts.filter((text) => /lint_off|@[A-Z_]+@/.test(text))).toEqual([]);

  // A bundle puts a prefix on names, and sets constants. All else between a file's blanks must turn up in one.
  const bare = (text: string) =>
    text
      .replace(/tauscope_|^`timescale .*\n/gim, '')
      .replace(/^ *(parameter|localparam) (.*= \{\n[\s\S]*?^ {2}\}|.*)/gm, '');
  const bareTexts = [...new Set(texts)].map(bare);
  const turnsUp = (branch: string) => {
    const pieces = branch.trim().split(/@[A-Z_]+@/);
    return bareTexts.some((text) => pieces.every((piece) => text.includes(piece)));
  };
  // It also settles each `ifdef`, so each branch of one must turn up in some bundle.
  const isUsed = (source: string) =>
    bare(source)
      .split(/^ *`(?:ifn?def|else|endif)\b.*/m)
      .every(turnsUp);
  // The driver for Montgomery curves is compiled and run in wasm-core/bundle/tests/driver.rs, which needs no core.
  const paths = Object.keys(library).filter((path) => !path.startsWith('bundle/driver/x_only.'));
  expect(paths.filter((path) => !isUsed(library[path]))).toEqual([]);
});

/** The flip-flops and memory words that Yosys finds and that the signal table lacks. */
async function unlistedState(job: Case, without = '') {
  return inFolder(async (folder) => {
    const session = complete(job);
    const script = `read_verilog ${writeBundle(session, folder).join(' ')}; hierarchy -check -top tauscope_core; proc; flatten; opt_clean; check -assert; write_json netlist.json`;
    await succeed(['yosys', '-q', '-p', script], folder);
    const {
      cells,
      netnames,
      memories = {},
    } = JSON.parse(readFileSync(join(folder, 'netlist.json'), 'utf8')).modules.tauscope_core;
    const table = session.report().signals.filter(({ name }) => name !== without);
    const listed = new Set(table.flatMap(({ name, width }) => netnames[name]?.bits.slice(0, width) ?? []));
    const nameOf = (bit: number) =>
      Object.keys(netnames).find((name) => name.endsWith('_q') && netnames[name].bits.includes(bit));
    const stored = Object.values<{ type: string; connections: { Q?: number[] } }>(cells).filter(
      ({ connections }) => connections.Q,
    );
    expect(stored.length).toBeGreaterThan(5);
    expect(stored.filter(({ type }) => /latch/i.test(type))).toEqual([]);
    const bits = stored.flatMap(({ connections }) => connections.Q ?? []).filter((bit) => !listed.has(bit));
    const words = Object.entries<{ size: number; width: number }>(memories)
      .filter(([name]) => !name.startsWith('$'))
      .flatMap(([name, { size, width }]) =>
        Array.from({ length: size }, (_, index) => ({ name: `${name}[${index}]`, width })),
      )
      .filter((word) => !table.some(({ name, width }) => name === word.name && width === word.width));
    return [...new Set(bits.map(nameOf)), ...words.map(({ name }) => name)];
  });
}

for (const [index, job] of corners.entries()) {
  test.runIf(isSampled(index))(
    `Yosys finds no latch, and no state beyond the signal table, in ${title(job)}`,
    async () => {
      expect(await unlistedState(job)).toEqual([]);
    },
  );
}

test('state that is left out of the table is noticed', async () => {
  const job = { curve: 'K-5', parameters: { digit: 5, multipliers: 4 } };
  for (const name of ['fap[0].mul[2].part[1].sum_q', 'queue[0].mem[3]'])
    expect(await unlistedState(job, name)).toEqual([name]);
});

for (const simulator of ['iverilog', 'verilator']) {
  test(`make test passes with ${simulator}, in a folder with a space in its name`, () =>
    inFolder(async (parent) => {
      const session = complete({ curve: 'B-11', point: '0x3,0x7' });
      const folder = join(parent, 'my core');
      mkdirSync(folder);
      writeBundle(session, folder);
      expect(await succeed(['make', 'test', `SIM=${simulator}`], folder)).toContain(
        `PASS: ${session.cycles()} cycles`,
      );
    }));
}

test('make test passes when kP is infinity', () =>
  inFolder(async (folder) => {
    writeBundle(complete({ curve: 'K-7', scalars: ['71'] }), folder);
    expect(await succeed(['make', 'test'], folder)).toContain('PASS');
  }));

test.each([
  ['a wrong result', 'rtl/tauscope_fap_adder.v', 'a_i ^ b_i', 'a_i | b_i', 'x_o is'],
  ['a wrong cycle count', 'tb/tb_tauscope_core.v', 'CYCLES = ', 'CYCLES = 1 + ', 'done_o came in cycle'],
  ['a core that never finishes', 'rtl/tauscope_fap_sequencer.v', "pause_q - 1'b1", 'pause_q', 'no done_o'],
])('make test fails on %s', (_, path, from, to, message) =>
  inFolder(async (folder) => {
    writeBundle(complete({ curve: 'B-11' }), folder);
    sabotage(folder, path, from, to);
    const { status, stdout } = await execute(['make', 'test'], folder);
    expect([status, stdout]).toEqual([2, expect.stringContaining(`FAIL: ${message}`)]);
  }),
);

test("a converter's bundle passes, and fails on a wrong digit", () =>
  inFolder(async (folder) => {
    const session = complete({ design: 'converter', curve: 'K-163', parameters: { stages: 2 } });
    writeBundle(session, folder);
    expect(await succeed(['make', 'test'], folder)).toContain('PASS: 168 cycles');
    sabotage(folder, 'rtl/tauscope_tnaf_converter.v', 'negative ^ sign_q', 'negative');
    expect((await execute(['make', 'test'], folder)).stdout).toContain('FAIL: the digits');
  }));

test('a fixed-base core names its point, and raises error_o on another', () =>
  inFolder(async (folder) => {
    writeBundle(complete({ curve: 'B-11', parameters: { processors: 3 }, point: '3,7' }), folder);
    expect(JSON.parse(readFileSync(join(folder, 'bundle.json'), 'utf8')).fixedBase).toEqual({
      x: '0003',
      y: '0007',
    });
    expect(await succeed(['make', 'test'], folder)).toContain('PASS');
    // -P is on the curve too, and has the same x. The testbench demands error_o and zeros for that y.
    sabotage(folder, 'tb/tb_tauscope_core.v', ', OFF_CURVE_Y,', ', POINT_X ^ POINT_Y,');
    expect(await succeed(['make', 'iverilog-tauscope_core'], folder)).toContain('PASS');
  }));

// Half periods of the interface, processor and converter clocks: each is once the fastest, once the slowest.
const RATIOS = [
  [7, 5, 13],
  [3, 29, 2],
  [31, 3, 7],
  [2, 11, 37],
  [5, 5, 5],
];

for (const job of corners.filter(({ parameters }) => parameters?.clocks)) {
  test(`the three-clock top passes at unrelated ratios: ${title(job)}`, () =>
    inFolder(async (folder) => {
      writeBundle(complete(job), folder);
      for (const [first, second, third] of RATIOS) {
        const log = await succeed(
          [
            'make',
            'iverilog-tauscope_top',
            `PLUSARGS=+interface=${first} +fap=${second} +converter=${third}`,
          ],
          folder,
        );
        expect(log).toMatch(new RegExp(`converter half period: ${third}\n.*PASS: 12 jobs`, 's'));
      }
    }));
}

test('the three-clock top passes under Verilator at full size', () =>
  inFolder(async (folder) => {
    writeBundle(complete({ curve: 'K-163', parameters: { processors: 2, clocks: 'three' } }), folder);
    expect(await succeed(['make', 'verilator-tauscope_top'], folder)).toContain('PASS: 12 jobs');
  }));
