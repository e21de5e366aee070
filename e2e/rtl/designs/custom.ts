import type { Config } from '../../../web/wasm/core';
import { casesOf, exceptional, type RtlCases } from '../../support/cases';
import { core, project } from '../../support/core';
import { dice, pick } from '../../support/dice';

const custom = casesOf('custom');
const run = (curve: string, parameters: Config = {}) => custom(curve, parameters, exceptional(curve));

const TEXTBOOK = 'y^2 = x^3 + 2x + 2 mod 17, G = (5, 1)';
const DENSE = 'f=x^8+x^7+x^6+x^5+x^4+x^2+1 a=1 b=3';
/** A core takes as many of these bits as it has use for. */
const RANDOM = `0x${'9e3779b97f4a7c15'.repeat(5)}`;
const PROTECTED = { coordinates: 'random', addresses: 'masked' };
const HARDENED = { ...PROTECTED, 'check-result': true, validate: true };
const CURVES = ['P-8', 'B-7', 'M-8', 'P-16', 'K-13', TEXTBOOK, 'p=8589934583 a=-3 b=5'];

/** A machine whose every parameter is seeded, on a curve that goes by the seed. */
function randomMachine(seed: number) {
  const roll = dice(seed);
  const curve = CURVES[seed % CURVES.length];
  const parameters: Config = {};
  // What a parameter allows follows from those before it.
  const offered = () => core.form(project({ design: 'custom', curve, parameters })).parameters;
  for (const index of offered().keys()) {
    const { name, domain } = offered()[index];
    const open = domain.kind === 'range' ? [] : domain.choices.filter(({ refusal }) => !refusal);
    parameters[name] =
      domain.kind === 'range' ? domain.min + roll(domain.max - domain.min + 1) : pick(roll, open).value;
  }
  return { ...custom(curve, parameters, ['19', '0', '18']), random: RANDOM };
}

const randomMachines = (first: number, count: number) =>
  Array.from({ length: count }, (_, index) => randomMachine(first + index));

export const cases: RtlCases = {
  corners: [
    custom('P-8', {
      multipliers: 4,
      adders: 4,
      slots: 6,
      stages: 8,
      digit: 8,
      forwarding: true,
      chaining: true,
    }),
    custom('K-5', { digit: 1, power: 1, method: 'naf', chaining: true }),
    custom(DENSE, { digit: 8 }),
    custom('P-8', { ...HARDENED, blinding: 1 }),
    custom('M-8', PROTECTED),
    custom('K-5', { blinding: 128 }),
    custom('B-7', { ...HARDENED, blinding: 2 }),
  ],
  simulated: [
    custom('P-8', { method: 'window', validate: true }),
    custom(TEXTBOOK, { method: 'naf', stages: 1, validate: true }),
    custom('P-8', { ...HARDENED, blinding: 4 }),
  ],
  simulatedInFull: [custom('P-521', { validate: true }), custom('B-571', { validate: true })],
  lockstep: {
    iverilog: [
      run('P-8'),
      { ...run('K-5', { ...HARDENED, blinding: 3 }), random: RANDOM },
      { ...run('P-8', { ...HARDENED, blinding: 5, multipliers: 3, forwarding: true }), random: RANDOM },
      { ...run('M-8', PROTECTED), random: RANDOM },
      run('K-5', { method: 'double-and-add', validate: true }),
      custom(DENSE, { digit: 3, stages: 2 }, ['5']),
      custom('K-17', {
        multipliers: 3,
        digit: 17,
        adders: 2,
        squarers: 2,
        slots: 6,
        forwarding: true,
        chaining: true,
      }),
    ],
    verilator: [
      ...randomMachines(1, 7),
      custom('P-256', { validate: true }),
      { ...custom('P-256', { ...HARDENED, blinding: 128 }), random: RANDOM },
    ],
    full: [
      ...randomMachines(8, 56),
      custom('Curve25519'),
      custom('brainpoolP256r1', { digit: 34, multipliers: 2, method: 'window' }),
      custom('P-521', { stages: 2 }),
      custom('B-163', {
        multipliers: 3,
        digit: 163,
        adders: 2,
        squarers: 2,
        slots: 6,
        forwarding: true,
        chaining: true,
      }),
    ],
  },
  rescheduled: [
    custom('M-8', { multipliers: 2, slots: 2 }),
    custom('B-7', { slots: 3, forwarding: true, chaining: true }),
  ],
  ecdh: [custom('K-163')],
};
