// The C driver, compiled for RV32I and run on a simulated processor. The model plays the core.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeBundle } from './bundle';
import { type Case, complete } from './core';
import { Processor } from './riscv';
import { inFolder, succeed } from './system';

const TOOLS = 'riscv64-unknown-elf';
// Where things lie. The device's two functions are beyond the memory.
const PROGRAM = 0x1000;
const DEVICE = 0x80000;
const BUFFER_BYTES = 256;
const READ = 0x200000;
const WRITE = 0x200004;

/** Links with no library at all, not even the compiler's own, so it fails if the driver needs one. */
function compile(job: Case, level: string, prepare: (folder: string) => void) {
  return inFolder(async (folder) => {
    writeBundle(complete(job), folder);
    prepare(folder);
    const target = ['-march=rv32i', '-mabi=ilp32', '-mno-relax', '-ffreestanding', '-nostdlib'];
    const link = [`-Wl,-Ttext=${PROGRAM.toString(16)},--entry=0`, '-o', 'driver.elf'];
    await succeed([`${TOOLS}-gcc`, level, ...target, ...link, 'driver/tauscope_driver.c'], folder);
    await succeed([`${TOOLS}-objcopy`, '-O', 'binary', 'driver.elf', 'driver.bin'], folder);
    const header = readFileSync(join(folder, 'driver/tauscope_registers.h'), 'utf8');
    const symbols = await succeed([`${TOOLS}-nm`, 'driver.elf'], folder);
    return {
      image: readFileSync(join(folder, 'driver.bin')),
      constant: (name: string) => Number(header.match(new RegExp(`TAUSCOPE_${name} (0x\\w+)u`))?.[1]),
      address: (name: string) => Number(`0x${symbols.match(new RegExp(`(\\w+) T ${name}\\n`))?.[1]}`),
    };
  });
}

/** The registers of a core that is done at once. It multiplies these points in turn by the scalars that it is given. */
function attachCore(processor: Processor, job: Case, constant: (name: string) => number, points: string[]) {
  const registers = new Uint32Array(256);
  const WIDE_WORDS = 32;
  const wide = (name: string) => registers.subarray(constant(name) / 4, constant(name) / 4 + WIDE_WORDS);
  const read = (name: string) => wide(name).reduceRight((sum, word) => (sum << 32n) | BigInt(word), 0n);
  const write = (name: string, value: bigint) =>
    wide(name).set(wide(name).map((_, index) => Number(BigInt.asUintN(32, value >> BigInt(32 * index)))));
  const run = () => {
    const session = complete({ ...job, scalars: [`0x${read('K').toString(16)}`], point: points.shift() });
    const { signals } = session.state(session.cycles());
    const port = (name: string) => BigInt(`0x${String(signals[name]).replace('0x', '')}`);
    session.free();
    write('RESULT_X', port('x_o'));
    write('RESULT_Y', port('y_o'));
  };
  const START = 1;
  const DONE = 2;
  for (const name of ['IDENTITY', 'SHAPE', 'CURVE'])
    registers[constant(name) / 4] = constant(`${name}_VALUE`);
  registers[constant('STATUS') / 4] = DONE;
  processor.callbacks.set(READ, (_, offset) => registers[offset / 4]);
  processor.callbacks.set(WRITE, (_, offset, value) => {
    registers[offset / 4] = value;
    // While LOAD is set, in a wrapper that has it, a start only writes a part of the curve.
    const loads = Boolean(registers[constant('LOAD') / 4]);
    if (offset === constant('CONTROL') && value === START && !loads) run();
    return 0;
  });
  processor.memory.setUint32(DEVICE, READ, true);
  processor.memory.setUint32(DEVICE + 4, WRITE, true);
}

export async function firmware(job: Case, level = '-O2', prepare = (_folder: string) => {}) {
  const { image, constant, address } = await compile(job, level, prepare);
  /**
   * Calls a function on the device, on each input with its length, and on one more buffer that starts as `last`.
   * `points` are those that the core will be asked to multiply.
   */
  const call = (name: string, inputs: string[], last: string, points: string[]) => {
    const processor = new Processor();
    processor.bytes.set(image, PROGRAM);
    attachCore(processor, job, constant, [...points]);
    const place = (index: number) => DEVICE + BUFFER_BYTES * (index + 1);
    for (const [index, hex] of [...inputs, last].entries())
      processor.bytes.set(Buffer.from(hex, 'hex'), place(index));
    const end = place(inputs.length);
    const words = inputs.flatMap((hex, index) => [place(index), hex.length / 2]);
    const status = processor.call(address(name), DEVICE, ...words, end);
    const output = Buffer.from(processor.bytes.subarray(end, end + last.length / 2)).toString('hex');
    return { status, output, instructions: processor.instructions, footprint: processor.footprint };
  };
  return { call, bytes: image.length };
}
