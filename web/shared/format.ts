// Numbers and words as both the app and the command line write them.

import type { Synthesis } from '../wasm/core';

/** 8151 as "8,151". */
export function count(value: number): string {
  return value.toLocaleString('en-US');
}

export function area({ luts, flipFlops, levels }: Synthesis): string {
  return `${count(luts)} LUTs, ${count(flipFlops)} flip-flops, ${levels} levels`;
}
