// Compares the model with a Verilog simulator on every signal in every cycle, for any design.
//
// The model's side is its own VCD trace. The testbench is generated from the signal table: it drives the
// inputs as the trace says, and reads everything else as `dut.<name>`. A signal that the model calls
// unwritten must keep its power-up value, which is random under Verilator and x under Icarus.

import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Session, Signal } from '../../web/wasm/core';
import { execute, succeed } from './system';

function testbench(signals: Signal[]) {
  const each = (storage: (signal: Signal) => boolean, line: (signal: Signal, index: number) => string) =>
    signals.flatMap((signal, index) => (storage(signal) ? [line(signal, index)] : [])).join('\n');
  const input = ({ storage }: Signal) => storage === 'input';
  const driven = ({ storage }: Signal) => storage !== 'input';
  const output = ({ storage }: Signal) => storage === 'output';
  return `
module lockstep;
  reg clk_i = 0, rst_ni = 0, starting = 1;
  reg [575:0] value;
  integer file, changes, index, known, cycle, status;
${each(Boolean, ({ width }, i) => `  reg [${width - 1}:0] s${i} = 0;`)}

  tauscope_core dut (
${each(input, ({ name }, i) => `    .${name}(${name === 'start_i' ? `s${i} || starting` : `s${i}`}),`)}
${each(output, ({ name }) => `    .${name}(),`)}
    .clk_i(clk_i), .rst_ni(rst_ni));

  initial begin
    file = $fopen("changes.txt", "r");
    repeat (2) begin #1 clk_i = 1; #1 clk_i = 0; end
    rst_ni = 1;
    status = $fscanf(file, "%d", changes);
    for (cycle = 0; status == 1; cycle = cycle + 1) begin
      repeat (changes) begin
        status = $fscanf(file, "%d %d %h", index, known, value);
        case (index)
${each(Boolean, ({ name, width }, i) => `          ${i}: s${i} = known != 0 ? value[${width - 1}:0] : dut.${name};`)}
          default: $fatal(1, "no signal %0d", index);
        endcase
      end
      if (starting && s${signals.findIndex(({ name }) => name === 'busy_o')}) begin #1 clk_i = 1; #1 clk_i = 0; end
      starting = 0;
      #1;
${each(driven, ({ name }, i) => `      if (dut.${name} !== s${i}) $fatal(1, "MISMATCH cycle %0d ${name}: RTL %h, model %h", cycle, dut.${name}, s${i});`)}
      clk_i = 1; #1 clk_i = 0;
      status = $fscanf(file, "%d", changes);
    end
    $display("AGREED on %0d cycles", cycle);
    $finish;
  end
endmodule
`;
}

/** Rewrites the VCD trace as what $fscanf reads: each cycle's number of changes, then the changes. */
function writeChanges(session: Session, signals: Signal[], path: string) {
  const trace = session.trace('vcd');
  const indices = new Map<string, number>();
  const scopes: string[] = [];
  let changes: string[] = [];
  writeFileSync(path, '');
  for (let piece = trace.read(); piece; piece = trace.read()) {
    let out = '';
    for (const line of Buffer.from(piece).toString().split('\n')) {
      const words = line.trim().split(' ');
      if (words[0] === '$scope') scopes.push(words[2]);
      else if (words[0] === '$upscope') scopes.pop();
      else if (words[0] === '$var') {
        const name = [...scopes.slice(1), words[4]].join('.');
        indices.set(
          words[3],
          signals.findIndex((signal) => signal.name === name),
        );
      } else if (/^[01xb]/.test(line)) {
        const [bits, code] = line[0] === 'b' ? [words[0].slice(1), words[1]] : [line[0], line.slice(1)];
        const index = indices.get(code);
        if (index !== -1)
          changes.push(bits === 'x' ? `${index} 0 0` : `${index} 1 ${BigInt(`0b${bits}`).toString(16)}`);
        else if (bits === '0') {
          out += `${changes.length} ${changes.join(' ')}\n`;
          changes = [];
        }
      }
    }
    appendFileSync(path, out);
  }
  trace.free();
}

/** Runs the comparison in a folder that holds the bundle. Returns the verdict's line. */
export async function lockstep(
  session: Session,
  folder: string,
  sources: string[],
  simulator: 'verilator' | 'iverilog',
) {
  const { signals } = session.report();
  writeFileSync(join(folder, 'lockstep.v'), testbench(signals));
  writeChanges(session, signals, join(folder, 'changes.txt'));
  const files = [...sources, 'lockstep.v'];
  const level = session.cycles() > 100_000 ? '-Og' : '-O0';
  const quick = ['-fno-expand', '-MAKEFLAGS', `OPT_FAST=${level} OPT_GLOBAL=-O1`];
  const [compile, simulate] = {
    verilator: [
      [
        'verilator',
        '--binary',
        '--x-initial',
        'unique',
        '--x-assign',
        'unique',
        '--top-module',
        'lockstep',
        ...quick,
        ...files,
      ],
      ['obj_dir/Vlockstep', '+verilator+rand+reset+2', '+verilator+seed+163'],
    ],
    iverilog: [
      ['iverilog', '-g2005', '-o', 'lockstep.vvp', ...files],
      ['vvp', '-n', 'lockstep.vvp'],
    ],
  }[simulator];
  await succeed(compile, folder);
  const { stdout, stderr } = await execute(simulate, folder);
  return (stdout + stderr).match(/(AGREED|MISMATCH).*/)?.[0] ?? stdout + stderr;
}
