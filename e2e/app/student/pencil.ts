// What the lessons teach to do on paper. None of it asks the core.

export const modulo = (value: number, modulus: number) => ((value % modulus) + modulus) % modulus;

/** The number whose product with the divisor leaves the dividend, by trying. */
export function quotient(dividend: number, divisor: number, modulus: number) {
  const candidates = [...Array(modulus).keys()];
  return candidates.filter((candidate) => modulo(candidate * divisor - dividend, modulus) === 0)[0];
}

export const binary = (bits: string) => Number.parseInt(bits.replaceAll(' ', ''), 2);
export const ones = (bits: string) => bits.split('1').length - 1;

export function rotated(bits: string, places: number) {
  const row = bits.replaceAll(' ', '');
  return row.slice(-places) + row.slice(0, -places);
}

/** The product of two polynomials over GF(2). */
export function carryless(a: number, b: number): number {
  if (b === 0) return 0;
  return (carryless(a, b >> 1) << 1) ^ (b & 1 ? a : 0);
}

export function reduced(polynomial: number, modulus: number): number {
  const excess = Math.clz32(modulus) - Math.clz32(polynomial);
  return excess < 0 ? polynomial : reduced(polynomial ^ (modulus << excess), modulus);
}

/** The highest digit first, as are those of `tauNaf`. */
export function naf(k: number): number[] {
  if (k === 0) return [];
  const digit = k % 2 === 0 ? 0 : 2 - (k % 4);
  return [...naf((k - digit) / 2), digit];
}

/** Of a + bτ. */
export function tauNaf(a: number, b: number): number[] {
  if (a === 0 && b === 0) return [];
  const digit = a % 2 === 0 ? 0 : 2 - modulo(a - 2 * b, 4);
  const half = (a - digit) / 2;
  return [...tauNaf(b + half, -half), digit];
}

/** The doublings and additions that lead from 1 to a number. */
export function chainLength(target: number) {
  const bits = target.toString(2);
  return bits.length - 1 + ones(bits) - 1;
}
