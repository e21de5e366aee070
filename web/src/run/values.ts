// Writing a signal's hex for a reader. There is no field arithmetic here: the core supplies both bases.

import type { Basis, Frame, Report, Signal } from '../../wasm/core';

/** Values up to this width are shown bit by bit. */
export const TOY_WIDTH = 20;

const indices = new WeakMap<Report, Map<string, number>>();

export interface Reading {
  signal: Signal;
  /** In the chosen basis; null before the first write. */
  hex: string | null;
  /** As the RTL holds it. */
  held: string | null;
  /** In polynomial basis or below p, if it is a field element. */
  polynomial: string | null;
  /** The bits of `hex`. */
  width: number;
  /** If it is shown as signed digits: P, Z and N, the highest first. */
  signed?: string;
}

export function readSignal(report: Report, frame: Frame, name: string, basis: Basis): Reading | undefined {
  if (!indices.has(report))
    indices.set(report, new Map(report.signals.map((signal, index) => [signal.name, index])));
  const index = indices.get(report)?.get(name) ?? -1;
  const signal = report.signals[index];
  const held = frame.values[index] ?? null;
  const polynomial = frame.polynomial[index] ?? null;
  if (!signal) return undefined;
  const converted = basis === 'polynomial' ? polynomial : null;
  const reading = { signal, held, polynomial, hex: converted ?? held, width: signal.width };
  if (signal.format !== 'digits' || held === null) return reading;
  if (converted !== null) return { ...reading, width: 4 * converted.length };
  return {
    ...reading,
    signed: bitsOf(held, signal.width).replace(/../g, (pair) => 'ZNP'.charAt(Number.parseInt(pair, 2))),
  };
}

export function bitsOf(hex: string, width: number): string {
  return BigInt(`0x${hex}`).toString(2).padStart(width, '0');
}

/** At most `length` characters: both ends, with an ellipsis between. */
export function shortHex(hex: string, length: number): string {
  if (hex.length <= length) return hex;
  const tail = Math.floor((length - 1) / 2);
  return `${hex.slice(0, length - 1 - tail)}…${hex.slice(hex.length - tail)}`;
}

export function superscript(value: number): string {
  return [...String(value)].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join('');
}

/** "z⁴+z+1". */
export function polynomialOf(hex: string): string {
  const bits = [...bitsOf(hex, 1)];
  const term = (power: number): string => ['1', 'z'][power] ?? `z${superscript(power)}`;
  return bits.flatMap((bit, index) => (bit === '1' ? [term(bits.length - 1 - index)] : [])).join('+') || '0';
}

/** A number in decimal, if the signal is one and is short enough to read. */
export function decimalOf({ signal: { format, width }, held }: Reading): string | undefined {
  if (held === null || width > 32 || (format !== 'signed' && format !== 'unsigned')) return undefined;
  const value = BigInt(`0x${held}`);
  return String(format === 'signed' ? BigInt.asIntN(width, value) : value).replace('-', '−');
}

/** The set bits as an SVG path, one unit wide each and one unit high, the most significant on the left. */
export function stripPath(hex: string, width: number): string {
  const runs = bitsOf(hex, width).matchAll(/1+/g);
  return [...runs].map(({ index, 0: run }) => `M${index} 0h${run.length}v1H${index}z`).join('');
}

/** The same for signed digits: 1 fills the upper half, and −1 the lower. */
export function signedPath(digits: string): string {
  const runs = [...digits.matchAll(/P+|N+/g)];
  return runs
    .map(({ index, 0: run }) => `M${index} ${run[0] === 'P' ? 0 : 0.5}h${run.length}v.5H${index}z`)
    .join('');
}

/** A reading's strip, and its length in units. */
export function stripOf({ hex, width, signed }: Reading): [string, number] {
  return signed ? [signedPath(signed), signed.length] : [stripPath(hex ?? '0', width), width];
}
