// What the tests of the Verilog run on each design, besides its presets. A design lists that in a file of its own,
// e2e/rtl/designs/NAME.ts.

import type { Config } from '../../web/wasm/core';
import { type Case, form, order } from './core';

export interface RtlCases {
  /** Small cores at the ends of the parameters' ranges. They are linted, and searched for state that no signal lists. */
  corners: Case[];
  /** Cores that are too large for that search, and are only linted. */
  large?: Case[];
  /** Cores whose bundle must pass its own `make test`. One that multiplies must check its point. */
  simulated: Case[];
  /** The same, where Icarus takes minutes. Only the full suite simulates them; the usual one lints them. */
  simulatedInFull?: Case[];
  /** Runs on which the model and the RTL must agree in every cycle. `npm test` takes every third of a list. */
  lockstep: {
    /** Icarus compiles at once and knows x, so it takes the many small cases. */
    iverilog: Case[];
    verilator: Case[];
    /** Further ones for Verilator, in the full suite. */
    full?: Case[];
  };
  /** Cores that are compared in that way on random legal schedules. */
  rescheduled?: Case[];
  /** Cores on K-163, K-233 or B-283 on which the C driver does ECDH. */
  ecdh?: Case[];
}

/** Makes the cases of one design. */
export function casesOf(design: string) {
  return (curve: string, parameters: Config = {}, scalars?: string[]): Case => ({
    design,
    curve,
    parameters,
    scalars,
  });
}

/** Every scalar of so many bits. */
export const every = (bits: number) => Array.from({ length: 2 ** bits }, (_, k) => String(k));

/** On a small toy, every scalar. Elsewhere an ordinary one. */
export function ordinary(curve: string) {
  const { width, defaultScalar } = form(curve);
  return width <= 7 ? every(width) : [defaultScalar];
}

/** Those, and on a larger curve the scalars at which the τNAF or the ladder meets an exceptional case. */
export function exceptional(curve: string) {
  const { width } = form(curve);
  if (width <= 7) return ordinary(curve);
  const n = order(curve);
  const powerOfTwo = 2n ** BigInt(Math.min(32, width - 1));
  const special = curve.startsWith('K') ? [n - 2n, n, 0n, n + 1n, powerOfTwo] : [n - 1n];
  return [...ordinary(curve), ...special.map(String)];
}
