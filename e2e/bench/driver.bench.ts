// `npm run bench`: counts the C driver's instructions on RV32I, for docs/figures.md.

import { createECDH, createHash, ECDH, verify } from 'node:crypto';
import { expect, test } from 'vitest';
import { order, title } from '../support/core';
import { firmware } from '../support/firmware';
import { keyPair } from '../support/keys';
import { missingOnPage } from '../support/tables';

const MESSAGE = Buffer.from('A message');
const DIGEST = createHash('sha256').update(MESSAGE).digest('hex');

/** The limits are the most instructions for ECDH, on a whole point and on a compressed one. */
const CORES = [
  { job: { curve: 'B-163' }, sec: 'sect163r2', limits: [200_000, Infinity] },
  { job: { curve: 'K-233' }, sec: 'sect233k1', limits: [Infinity, Infinity] },
  { job: { design: 'rsd', curve: 'P-224' }, sec: 'secp224r1', limits: [Infinity, Infinity] },
  { job: { design: 'rsd', curve: 'P-256' }, sec: 'prime256v1', limits: [Infinity, 11_700_000] },
];

for (const { job, sec, limits } of CORES) {
  test(`the driver's instructions on ${title(job)}`, async () => {
    const seeded = (name: string) =>
      BigInt(`0x${createHash('sha512').update(name).digest('hex')}`) % order(job.curve);
    const [ours, theirs, nonce] = ['ours', 'theirs', 'nonce'].map((name) => keyPair(sec, seeded(name)));
    const base = keyPair(sec, 1n).point;
    const party = createECDH(sec);
    party.setPrivateKey(ours.key, 'hex');
    const secret = party.computeSecret(theirs.point, 'hex', 'hex');
    const { call, bytes } = await firmware(job);

    const peers = [theirs.point, String(ECDH.convertKey(theirs.point, sec, 'hex', 'hex', 'compressed'))];
    const [whole, compressed] = peers.map((peer) =>
      call('tauscope_ecdh_sized', [ours.key, peer], '0'.repeat(secret.length), [theirs.point]),
    );
    const signed = call('tauscope_ecdsa_sign', [ours.key, nonce.key, DIGEST], '00'.repeat(ours.key.length), [
      base,
    ]);
    const verified = call('tauscope_ecdsa_verify', [ours.point, DIGEST], signed.output, [ours.point, base]);
    const calls = [whole, compressed, signed, verified];
    const figures = [...calls.map(({ instructions }) => instructions), bytes];
    console.log(`| ${title(job)} | ${figures.map((figure) => figure.toLocaleString('en')).join(' | ')} |`);

    expect(missingOnPage(figures)).toEqual([]);
    expect(calls.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
    expect([whole.output, compressed.output]).toEqual([secret, secret]);
    const key = { key: String(ours.file), dsaEncoding: 'ieee-p1363' } as const;
    expect(verify('sha256', MESSAGE, key, Buffer.from(signed.output, 'hex'))).toBe(true);
    expect(whole.instructions).toBeLessThan(limits[0]);
    expect(compressed.instructions).toBeLessThan(limits[1]);
  });
}
