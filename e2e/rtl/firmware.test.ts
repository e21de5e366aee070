// Compiled for RV32I, the C driver needs no library, and visits the same addresses whatever its secrets are.

import { describe, expect, test } from 'vitest';
import { sabotage } from '../support/bundle';
import { type Case, order, title } from '../support/core';
import { firmware } from '../support/firmware';
import { IS_FULL } from '../support/full';
import { keyPair } from '../support/keys';

const CORES = [
  { job: { curve: 'B-163' }, sec: 'sect163r2' },
  { job: { design: 'rsd', curve: 'P-192' }, sec: 'prime192v1' },
  {
    job: { design: 'folded', curve: 'K-163', parameters: { capacity: 233, loadable: true } },
    sec: 'sect163k1',
  },
];

/** How many different footprints signing and ECDH each leave, over secrets that are small, large and mixed. */
async function footprints(job: Case, sec: string, level: string, prepare?: (folder: string) => void) {
  const { call } = await firmware(job, level, prepare);
  const n = order(job.curve);
  const secrets = [1n, n - 1n, n / 3n, n / 7n].map((secret) => keyPair(sec, secret).key);
  const base = keyPair(sec, 1n).point;
  const signed = secrets.map((key, index) =>
    call('tauscope_ecdsa_sign', [key, secrets[(index + 1) % secrets.length], 'ab'.repeat(32)], '', [base]),
  );
  const agreed = secrets.map((key) => call('tauscope_ecdh_sized', [key, base], '', [base]));
  expect([...signed, ...agreed].filter(({ status }) => status !== 0)).toEqual([]);
  return [signed, agreed].map((calls) => new Set(calls.map(({ footprint }) => footprint)).size);
}

// These need a cross compiler.
describe.runIf(IS_FULL)('on RV32I', () => {
  for (const { job, sec } of CORES) {
    test.each(['-O0', '-O2', '-O3', '-Os'])(
      `no address depends on a secret with %s: ${title(job)}`,
      async (level) => {
        expect(await footprints(job, sec, level)).toEqual([1, 1]);
      },
    );
  }

  test('a branch on a secret is noticed', async () => {
    const plant = (folder: string) =>
      sabotage(
        folder,
        'driver/tauscope_driver.c',
        'swap_if(&gcd.u, &gcd.v, swaps)',
        'if (swaps) swap_if(&gcd.u, &gcd.v, 1)',
      );
    expect(await footprints(CORES[0].job, CORES[0].sec, '-O2', plant)).toEqual([4, 1]);
  });
});
