// What an engineer does with a bundle besides `make test`.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FUSESOC } from '../../scripts/lib/system.mjs';
import { library } from '../../web/shared/hdl';
import { sabotage, writeBundle } from '../support/bundle';
import { type Case, complete, core, presets, title } from '../support/core';
import { IS_FULL, isSampled } from '../support/full';
import { execute, inFolder, ROOT, succeed } from '../support/system';
import { gather } from './cases';

const { designs } = core.catalog();
const slow = gather((cases) => cases.simulatedInFull);

for (const [index, job] of [...gather((cases) => cases.simulated), ...slow].entries()) {
  const simulates = slow.includes(job) ? IS_FULL : isSampled(index);
  const multiplies = designs.some(({ about }) => about.name === job.design && about.multiplies);
  test.concurrent(`a corner lints${simulates ? ' and simulates' : ''}: ${title(job)}`, () =>
    inFolder(async (folder) => {
      writeBundle(complete(job), folder);
      expect(await execute(['make', '-s', 'lint'], folder)).toEqual({ status: 0, stdout: '', stderr: '' });
      if (!simulates) return;
      const log = await succeed(['make', 'test'], folder);
      // The core has a testbench, and so have its bus and its top on three clocks.
      const tops = [true, multiplies, job.parameters?.clocks === 'three'].filter(Boolean);
      expect(log.match(/^PASS/gm)).toHaveLength(tops.length);
      expect(log.includes('a point off the curve sets ERROR')).toBe(multiplies);
    }));
}

test.each([
  ['takes writes while busy', 'operand || starts ? busy :', "operand || starts ? 1'b0 :"],
  [
    'needs address and data together',
    '<= offset_of(s_axi_awaddr);',
    "<= s_axi_wvalid ? s_axi_awaddr : 10'd0;",
  ],
  ['does not wait for READY', 'else if (s_axi_bready) begin', 'else begin'],
  ['keeps the key', 'k_q    <= 0;', ''],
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

test('a wrapper with 12 address bits passes, and refuses the addresses that they add', () =>
  inFolder(async (folder) => {
    writeBundle(complete({ curve: 'B-7' }), folder);
    sabotage(folder, 'rtl/tauscope_axi.v', 'ADDRESS_BITS = 10', 'ADDRESS_BITS = 12');
    expect(await execute(['make', '-s', 'lint'], folder)).toEqual({ status: 0, stdout: '', stderr: '' });
    const bench = 'tb/tb_tauscope_axi.v';
    sabotage(folder, bench, 'reg  [9:0]  awaddr', 'reg  [1:0]  page = 0;\n  reg  [9:0]  awaddr');
    for (const port of ['awaddr', 'araddr']) sabotage(folder, bench, `(${port})`, `({page, ${port}})`);
    const beyond =
      'page = 2; expect_word(IDENTITY, 0, SLVERR); page = 1; write_word(X, 0, SLVERR); page = 0;';
    sabotage(folder, bench, '// A reset in mid-run.', beyond);
    expect(await succeed(['make', 'iverilog-tauscope_axi'], folder)).toContain('PASS');
  }));

test("each of the wrapper's ports tells Vivado its role", () =>
  inFolder(async (folder) => {
    writeBundle(complete({ curve: 'B-7' }), folder);
    const netlist = await succeed(
      ['yosys', '-q', '-p', 'read_verilog -lib rtl/tauscope_axi.v; write_json'],
      folder,
    );
    const { ports, netnames } = JSON.parse(netlist).modules.tauscope_axi;
    const roles: Record<string, string> = {
      clk_i: 'clk_i CLK',
      rst_ni: 'rst_ni RST',
      irq_o: 'irq_o INTERRUPT',
    };
    for (const port of Object.keys(ports)) {
      const role = roles[port] ?? `s_axi ${port.replace('s_axi_', '').toUpperCase()}`;
      expect(netnames[port].attributes.X_INTERFACE_INFO).toMatch(new RegExp(`^xilinx.com:\\S+ ${role}$`));
    }
  }));

test('a bundle lints before and after a file that has a timescale', () =>
  inFolder(async (folder) => {
    const sources = writeBundle(complete({ curve: 'K-7', parameters: { clocks: 'three' } }), folder);
    writeFileSync(join(folder, 'mine.v'), '`timescale 1ns / 1ps\nmodule mine;\nendmodule\n');
    const lint = ['verilator', '--lint-only', '--top-module', 'tauscope_axi'];
    await succeed([...lint, ...sources, 'mine.v'], folder);
    await succeed([...lint, 'mine.v', ...sources], folder);
  }));

test('make route says how to get a tool that is missing', () =>
  inFolder(async (folder) => {
    writeBundle(complete({ curve: 'B-7' }), folder);
    const { status, stderr } = await execute(['make', 'route', 'NEXTPNR=absent'], folder);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/absent is not installed.*pip install/)]);
  }));

test.each(['verilator', 'synopsys_x'])('a bundle with the prefix %s lints', (prefix) =>
  inFolder(async (folder) => {
    writeBundle(complete({ curve: 'K-7', prefix, parameters: { clocks: 'three' } }), folder);
    expect(await execute(['make', '-s', 'lint'], folder)).toEqual({ status: 0, stdout: '', stderr: '' });
  }),
);

test.each([
  ['a_', 'Use a.'],
  ['a__b', 'Use a_b.'],
])('with the prefix %s a project still runs, but its bundle is refused', (prefix, mend) => {
  const session = complete({ curve: 'K-7', prefix });
  const problems = [expect.objectContaining({ field: 'prefix', mend })];
  expect(() => session.bundle(library)).toThrow(expect.objectContaining({ problems }));
});

function constraintsOf(job: Case, name: string) {
  const { files } = complete(job).bundle(library);
  return files.find(({ path }) => path === `constraints/${name}`)?.text ?? '';
}

test.each(['xdc', 'sdc'])('the %s bounds the paths between each two clocks by a period', (extension) => {
  const text = constraintsOf({ curve: 'K-7', parameters: { clocks: 'three' } }, `clocks.${extension}`);
  const [, megahertz, period] = text.match(/at ([\d.]+) MHz.*?-period (\S+)/s) ?? [];
  expect(Number(megahertz) * Number(period)).toBeCloseTo(1000, -1);
  const bounds = text.match(/^set_max_delay .*/gm) ?? [];
  expect(new Set(bounds).size).toBe(3 * 2);
  expect(bounds.filter((line) => !line.endsWith(` ${period}`))).toEqual([]);
  // Either would override those bounds.
  expect(text).not.toMatch(/^set_clock_groups|^set_false_path (?!-hold)/m);
});

test("a divider's multicycle paths name what the converter has, and its registers do keep still for a step", () => {
  const job = { curve: 'K-7', parameters: { divider: 3 } };
  const text = constraintsOf(job, 'clock.xdc');
  expect(text).toMatch(/^set_multicycle_path -setup 3 .*\nset_multicycle_path -hold 2 /m);
  expect(constraintsOf(job, 'clock.sdc')).toContain('set_multicycle_path -setup 3');
  expect(constraintsOf({ curve: 'K-7' }, 'clock.xdc')).not.toContain('multicycle');

  const named = (pattern: RegExp) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))];
  const wires = named(/\*converter\*\/(\w+_d)\*/g);
  expect(wires.filter((name) => library['converter/tnaf_converter.v'].includes(` ${name}`))).toHaveLength(6);
  const registers = named(/\*converter\*\/(\w+)_reg\*/g);
  const session = complete(job);
  const states = Array.from({ length: 60 }, (_, cycle) => session.state(cycle).signals);
  const changes = registers.flatMap((name) => {
    const values = states.map((signals) => signals[`converter[0].${name}`]);
    expect(values[0], name).toBeDefined();
    return values.flatMap((value, cycle) => (cycle > 0 && value !== values[cycle - 1] ? [cycle] : []));
  });
  expect(new Set(changes.map((cycle) => cycle % 3))).toEqual(new Set([0]));
});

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

/** The first of the toys with which a design's Verilog is linted. */
function toyOf(design: string) {
  const toys = JSON.parse(readFileSync(join(ROOT, 'hdl', design, 'toys.json'), 'utf8'));
  return { design, ...Object.values<Case>(toys)[0] };
}

for (const [index, { about }] of designs.entries()) {
  test.runIf(isSampled(index))(`fusesoc, make waves and make synth work on ${about.name}`, () =>
    inFolder(async (parent) => {
      const folder = join(parent, 'my core');
      mkdirSync(folder);
      writeBundle(complete(toyOf(about.name)), folder);
      const fusesoc = (target: string) =>
        succeed([FUSESOC, '--cores-root', '.', 'run', '--target', target, 'tauscope_core'], folder);
      expect(await fusesoc('sim')).toContain('PASS');
      await succeed(['make', 'waves'], folder);
      expect(readFileSync(join(folder, 'build/waves.vcd'), 'utf8')).toMatch(/\$var reg .* \w+_q/);
      expect(await succeed(['make', 'synth'], folder)).toMatch(/\$lut.*length=\d+/s);
      expect(existsSync(join(folder, 'constraints/clock.xdc'))).toBe(true);
    }),
  );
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
