// Numbers and words as both the app and the command line write them.

import type { Synthesis } from '../wasm/core';

const GROUPED = new Intl.NumberFormat('en-US');

/** 8151 as "8,151". */
export function count(value: number): string {
  return GROUPED.format(value);
}

/** "1 cycle", or "12 cycles". */
export function amount(value: number, noun: string): string {
  return `${value} ${noun}${value === 1 ? '' : 's'}`;
}

export function area({ luts, flipFlops, levels }: Synthesis): string {
  return `${count(luts)} LUTs, ${count(flipFlops)} flip-flops, ${levels} levels`;
}

/** A measured figure: whole from 1,000 on, and with four significant digits below that. */
export function figure(value: number): string {
  return value.toLocaleString(
    'en-US',
    Math.abs(value) >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 4 },
  );
}
