// Writing a signal's hex for a reader. There is no field arithmetic here: the core supplies both bases.

import type { Basis, Frame, Report, Signal } from '../../wasm/core';

/** Values up to this width are shown bit by bit. */
export const TOY_WIDTH = 20;

const indices = new WeakMap<Report, Map<string, number>>();

export interface SignalValue {
  signal: Signal;
  /** In the chosen basis; null before the first write. */
  hex: string | null;
  /** As the RTL holds it. */
  held: string | null;
  /** In polynomial basis or below p, if it is a field element. */
  polynomial: string | null;
  /** Whether that is an integer modulo p, and so no polynomial. */
  isResidue: boolean;
  /** The bits of `hex`. */
  width: number;
  /** If it is shown as signed digits: P, Z and N, the highest first. */
  signed?: string;
}

/** A signal's place in the frames of a run, or −1. */
function indexOf(report: Report, name: string): number {
  let byName = indices.get(report);
  if (!byName) {
    byName = new Map(report.signals.map((signal, index) => [signal.name, index]));
    indices.set(report, byName);
  }
  return byName.get(name) ?? -1;
}

/** A signed digit is held as two bits: 00 is 0, 01 is −1, and 10 is 1. So a hex digit holds two. */
function signedDigitsOf(hex: string, width: number): string {
  let letters = '';
  for (const character of hex) {
    const both = Number.parseInt(character, 16);
    letters += 'ZNP'.charAt(both >> 2) + 'ZNP'.charAt(both & 3);
  }
  const count = width / 2;
  return letters.padStart(count, 'Z').slice(-count);
}

export function readSignal(
  report: Report,
  frame: Frame,
  name: string,
  basis: Basis,
): SignalValue | undefined {
  const index = indexOf(report, name);
  const signal = report.signals[index];
  if (!signal) return undefined;
  const held = frame.values[index] ?? null;
  const polynomial = frame.polynomial[index] ?? null;
  const converted = basis === 'polynomial' ? polynomial : null;
  const isResidue = ['Montgomery', 'signed digits'].includes(report.basis);
  const value = { signal, held, polynomial, isResidue, hex: converted ?? held, width: signal.width };
  if (signal.format !== 'digits' || held === null) return value;
  if (converted !== null) return { ...value, width: 4 * converted.length };
  return { ...value, signed: signedDigitsOf(held, signal.width) };
}

/** A number with a true minus sign. */
export function numeral(value: number | bigint): string {
  return String(value).replace('-', '−');
}

/** How long each of some digits is as a bar, where the largest is 1. Even the smallest stands out from a 0. */
export function barShares(digits: { value: number }[]): (value: number) => number {
  const largest = Math.max(1, ...digits.map(({ value }) => Math.abs(value)));
  return (value) => (value === 0 ? 0 : (Math.abs(value) + largest / 4) / (largest + largest / 4));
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
  const powers = bits.flatMap((bit, index) => (bit === '1' ? [bits.length - 1 - index] : []));
  return powers.map(term).join('+') || '0';
}

/** A number in decimal, if the signal is one and is short enough to read. */
export function decimalOf({ signal: { format, width }, held }: SignalValue): string | undefined {
  if (held === null || width > 32 || (format !== 'signed' && format !== 'unsigned')) return undefined;
  const value = BigInt(`0x${held}`);
  return numeral(format === 'signed' ? BigInt.asIntN(width, value) : value);
}
