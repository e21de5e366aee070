// What an engineer does with a bundle besides `make test`.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FUSESOC } from '../../scripts/lib/system.mjs';
import { library } from '../../web/shared/hdl';
import { sabotage, writeBundle } from '../support/bundle';
import { type Case, complete, core, presets, title } from '../support/core';
import { execute, inFolder, succeed } from '../support/system';

// With m = 571, and the smallest and largest value of each parameter.
const CORNERS: Case[] = [
  { design: 'rsd', curve: 'P-8', parameters: { block: 16, interval: 3, validate: true } },
  { design: 'folded', curve: 'K-11', parameters: { block: 512, word: 64, capacity: 40 } },
  { design: 'folded', curve: 'f=0x11b a=20 b=7', parameters: { block: 1, word: 1 } },
  {
    curve: 'K-5',
    parameters: {
      digit: 1,
      multipliers: 4,
      processors: 8,
      split: 'independent',
      converters: 8,
      divider: 16,
      validate: true,
    },
  },
  { curve: 'K-7', parameters: { digit: 7, processors: 8, issue: 'blocking', validate: true } },
  { curve: 'B-7', parameters: { digit: 1, processors: 8 } },
  { curve: 'B-11', parameters: { processors: 2, split: 'independent', validate: true } },
  { design: 'converter', curve: 'K-571', parameters: { stages: 3 } },
  { design: 'converter', curve: 'K-163', parameters: { adders: 'ripple' } },
  { design: 'converter', curve: 'K-571', parameters: { algorithm: 'lazy' } },
  { design: 'ecm', curve: 'K-17', parameters: { stages: 1, threshold: 17, lut: 4, validate: true } },
  {
    design: 'ecm',
    curve: 'B-11',
    parameters: { stages: 8, threshold: 1, forwarding: false, validate: true },
  },
];

// Icarus takes minutes over these, so only the full suite simulates them.
const WIDEST: Case[] = [
  { curve: 'K-571', parameters: { digit: 32, validate: true } },
  { design: 'ecm', curve: 'B-571', parameters: { validate: true } },
];

for (const job of [...CORNERS, ...WIDEST]) {
  const simulates = !WIDEST.includes(job) || process.env.TAUSCOPE_FULL;
  test.concurrent(`a corner lints${simulates ? ' and simulates' : ''}: ${title(job)}`, () =>
    inFolder(async (folder) => {
      writeBundle(complete(job), folder);
      expect(await execute(['make', '-s', 'lint'], folder)).toEqual({ status: 0, stdout: '', stderr: '' });
      if (!simulates) return;
      const log = await succeed(['make', 'test'], folder);
      expect(log.match(/^PASS/gm)).toHaveLength(job.design === 'converter' ? 1 : 2);
      expect(log.includes('a point off the curve sets ERROR')).toBe(job.design !== 'converter');
    }));
}

test.each([
  ['takes writes while busy', 'operand || starts ? busy :', "operand || starts ? 1'b0 :"],
  [
    'needs address and data together',
    "<= {1'b1, s_axi_awaddr[9:2], 2'b00};",
    "<= {1'b1, s_axi_wvalid ? s_axi_awaddr : 10'd0};",
  ],
  ['does not wait for READY', 'else if (s_axi_bready) answer_q', 'else answer_q'],
  ['keeps the key', '{k_q, done_q} <= 0', 'done_q <= 0'],
  ['hides an error', 'error && !busy', "1'b0"],
])('make test fails on a wrapper that %s', (_, from, to) =>
  inFolder(async (folder) => {
    writeBundle(complete({ curve: 'B-7', parameters: { validate: true } }), folder);
    sabotage(folder, 'rtl/tauscope_axi.v', from, to);
    expect(await execute(['make', 'test'], folder)).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/PASS: \d+ cycles.*FAIL/s),
    });
  }),
);

test('two bundles with their own prefixes share a chip and a program', () =>
  inFolder(async (folder) => {
    const bundles = Object.entries({ left: 'K-7', Right_2: 'K-11' }).map(([prefix, curve]) => {
      mkdirSync(join(folder, prefix));
      const sources = writeBundle(
        complete({ curve, prefix, parameters: { clocks: 'three' } }),
        join(folder, prefix),
      );
      return { prefix, sources: sources.map((path) => join(prefix, path)) };
    });
    await succeed(['iverilog', '-g2005', '-o', 'both', ...bundles.flatMap(({ sources }) => sources)], folder);
    writeFileSync(
      join(folder, 'main.c'),
      `${bundles.map(({ prefix }) => `#include "${prefix}/driver/${prefix}_driver.h"\n`).join('')}int main(void) { return LEFT_BITS + RIGHT_2_BITS - 18; }`,
    );
    await succeed(
      ['cc', '-Werror', 'main.c', ...bundles.map(({ prefix }) => `${prefix}/driver/${prefix}_driver.c`)],
      folder,
    );
    await succeed(['./a.out'], folder);
    expect((await succeed(['make', 'test', 'lint'], join(folder, 'Right_2'))).match(/^PASS/gm)).toHaveLength(
      3,
    );
  }));

for (const { about } of core.catalog().designs) {
  test(`fusesoc, make waves and make synth work on ${about.name}`, () =>
    inFolder(async (parent) => {
      const folder = join(parent, 'my core');
      mkdirSync(folder);
      writeBundle(complete({ design: about.name, curve: about.prime ? 'P-8' : 'K-7' }), folder);
      const fusesoc = (target: string) =>
        succeed([FUSESOC, '--cores-root', '.', 'run', '--target', target, 'tauscope_core'], folder);
      expect(await fusesoc('sim')).toContain('PASS');
      await succeed(['make', 'waves'], folder);
      expect(readFileSync(join(folder, 'build/waves.vcd'), 'utf8')).toMatch(/\$var reg .* \w+_q/);
      expect(await succeed(['make', 'synth'], folder)).toMatch(/\$lut.*length=\d+/s);
      expect(existsSync(join(folder, 'constraints/clock.xdc'))).toBe(true);
    }));
}

test('the RAM infers as one memory with two clocked read ports', () =>
  inFolder(async (folder) => {
    writeBundle(complete({ curve: 'K-163' }), folder);
    const script = 'read_verilog rtl/tauscope_fap_ram.v; proc; opt; memory -nomap; write_json ram.json';
    await succeed(['yosys', '-q', '-p', script], folder);
    const { cells } = JSON.parse(readFileSync(join(folder, 'ram.json'), 'utf8')).modules.tauscope_fap_ram;
    expect(cells.mem.parameters.RD_CLK_ENABLE).toBe('11');
  }));

test("the README's link opens as a project that gives the same bytes", () => {
  const job = {
    curve: 'b11',
    parameters: { multipliers: ' 2' },
    scalars: ['0b101'],
    point: '(3, 7)',
    prefix: 'acme',
  };
  const { files } = complete(job).bundle(library);
  const session = new core.Session(core.readLink(files[0].text.match(/#v1\.\S+/)?.[0] ?? ''));
  expect(session.bundle(library).files).toEqual(files);
});

test('every block of a datapath names a file of its bundle', () => {
  for (const job of presets) {
    const session = complete(job);
    const modules = session.bundle(library).files.map(({ module }) => module);
    expect(modules, job.title).toEqual(
      expect.arrayContaining(session.report().drawing.blocks.map(({ module }) => module)),
    );
  }
});

test('every preset has synthesized figures', () => {
  expect(presets.filter((job) => !complete(job).summary().synthesized).map((job) => job.title)).toEqual([]);
});
