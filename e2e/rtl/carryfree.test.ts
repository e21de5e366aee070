// The point of signed digits: no carry chain, and no DSP block.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeBundle } from '../support/bundle';
import { complete } from '../support/core';
import { IS_FULL } from '../support/full';
import { inFolder, ROOT, succeed } from '../support/system';

const OPERATORS = `
module binary #(parameter integer W = 8) (input [W-1:0] a, b, output [W-1:0] sum, product);
  assign sum = a + b;
endmodule
module starred (input [15:0] a, b, output [31:0] product);
  assign product = a * b;
endmodule`;

function yosys(script: (sources: string) => string, curve = 'P-8') {
  return inFolder(async (folder) => {
    const sources = writeBundle(complete({ design: 'rsd', curve, scalars: ['1'] }), folder);
    writeFileSync(join(folder, 'operators.v'), OPERATORS);
    await succeed(['yosys', '-q', '-p', script(sources.join(' '))], folder);
    return readFileSync(join(folder, 'report'), 'utf8');
  });
}

async function depth(file: string, top: string, width: number) {
  const script = `read_verilog ${file}; chparam -set W ${width} ${top}; synth -flatten -noabc -top ${top}; abc -lut 6; opt_clean`;
  return Number((await yosys(() => `${script}; tee -o report ltp -noff`)).match(/length=(\d+)/)?.[1]);
}

test("the adder's depth does not grow with its width, and a binary adder's does", async () => {
  const depths = [];
  for (const width of [8, 64, 258])
    depths.push(await depth(join(ROOT, 'hdl/rsd/rsd_adder.v'), 'rsd_adder', width));
  expect(depths).toEqual([2, 2, 2]);
  expect(await depth('operators.v', 'binary', 258)).toBeGreaterThan(await depth('operators.v', 'binary', 8));
});

test.runIf(IS_FULL)(
  'FPGA synthesis infers no DSP block in the P-256 core, and does for a plain product',
  async () => {
    // DSP blocks are inferred in the step before this label.
    const mapped = (sources: string, top: string) =>
      `read_verilog ${sources}; synth_xilinx -top ${top} -run :coarse; tee -o report stat`;
    const report = await yosys((sources) => mapped(sources, 'tauscope_core'), 'P-256');
    expect(report).toContain('rsd_karatsuba');
    expect(report.match(/DSP48|\$div\b|\$mod\b/g)).toBeNull();
    expect(await yosys(() => mapped('operators.v', 'starred'))).toContain('DSP48');
  },
);
