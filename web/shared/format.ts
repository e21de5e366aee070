// Numbers and words as both the app and the command line write them.

import type { Clock, Routing, Synthesis } from '../wasm/core';

const GROUPED = new Intl.NumberFormat('en-US');

/** 8151 as "8,151". */
export function count(value: number): string {
  return GROUPED.format(value);
}

/** "1 cycle", or "12 cycles". */
export function amount(value: number, noun: string): string {
  return `${value} ${noun}${value === 1 ? '' : 's'}`;
}

/** Synthesis counts the `memoryBits` among the flip-flops. An FPGA keeps them in RAM, so they are given apart. */
export function area({ luts, flipFlops, levels }: Synthesis, memoryBits: number): string {
  const memory = memoryBits > 0 ? `, ${count(memoryBits)} bits of RAM` : '';
  return `${count(luts)} LUTs, ${count(flipFlops - memoryBits)} flip-flops${memory}, ${levels} levels`;
}

export function routedArea({ luts, flipFlops, rams, dsps }: Routing): string {
  return `${count(luts)} LUT4s, ${count(flipFlops)} flip-flops, ${amount(rams, 'block RAM')}, ${amount(dsps, 'DSP block')}`;
}

/** "61.2 µs at 135.2 MHz". */
export function time(microseconds: number, { megahertz }: Clock): string {
  return `${figure(Number(microseconds.toPrecision(3)))} µs at ${figure(megahertz)} MHz`;
}

/** Where a clock comes from: "routed on … with seed 1", or "estimated for …, ±12 %". */
export function clockOrigin({ origin, part, seed, error }: Clock): string {
  return origin === 'routed' ? `routed on ${part} with seed ${seed}` : `estimated for ${part}, ±${error} %`;
}

/** A measured figure: whole from 1,000 on, and with four significant digits below that. */
export function figure(value: number): string {
  return value.toLocaleString(
    'en-US',
    Math.abs(value) >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 4 },
  );
}
