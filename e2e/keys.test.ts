// Keys as OpenSSL and others write them.

import { diffieHellman, generateKeyPairSync, X509Certificate } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { complete, core, refused } from './support/core';
import { ARCHIVE, CERTIFICATE, formsOf, keys, OPENSSH_PUBLIC, REQUEST } from './support/keys';
import { CLI, execute, inFolder, succeed } from './support/system';

const command = (...words: string[]) => [process.execPath, CLI, ...words];
const read = (file: string | Uint8Array) => core.readKey('key', file);
const jwk = (key) => JSON.stringify(key.export({ format: 'jwk' }));
const CURVES = core.catalog().curves.filter(({ sec, kind }) => sec && kind !== 'montgomery');

test.each(CURVES)('a key on $name is the same in PEM and in DER', ({ name, sec = '' }) => {
  const { sec1, sec1Der, pkcs8, pkcs8Der, spki, spkiDer } = keys(sec.replace(/secp(192|256)r1/, 'prime$1v1'));
  const key = read(sec1);
  expect([key.curve, key.point && spkiDer.toString('hex').endsWith(key.point)]).toEqual([name, true]);
  for (const file of [
    sec1Der,
    pkcs8,
    pkcs8Der,
    sec1.replaceAll('\n', ''),
    sec1.replaceAll('\n', '\\n'),
    `${CERTIFICATE}${sec1}`,
    `-----BEGIN EC PARAMETERS-----\nBggq\n-----END EC PARAMETERS-----\n${sec1.replaceAll('\n', ' \r\n ')}`,
  ])
    expect(read(file)).toEqual(key);
  for (const file of [spki, spkiDer]) expect(read(file)).toEqual({ ...key, scalar: undefined });
});

test.each(CURVES.filter(({ kind }) => kind === 'ownBinary'))(
  'folded finds the public key on $name',
  ({ name }) => {
    const { curve, scalar, point } = read(keys(name).sec1);
    const summary = complete({ design: 'folded', curve, scalars: [scalar] }).summary();
    expect([summary.curve, summary.definition, `04${summary.result.x}${summary.result.y}`]).toEqual([
      name,
      undefined,
      point,
    ]);
  },
);

test.each(['prime256v1', 'secp384r1', 'secp521r1', 'secp256k1'])('a JWK on %s is the same key', (curve) => {
  const { privateKey, publicKey, pkcs8, spki } = keys(curve);
  expect(read(jwk(privateKey))).toEqual(read(pkcs8));
  expect(read(`{ "keys": [${jwk(publicKey)}] }`)).toEqual(read(spki));
});

test('a certificate, and a request for one, give their public key', () => {
  const { publicKey, raw } = new X509Certificate(CERTIFICATE);
  const expected = read(publicKey.export({ type: 'spki', format: 'der' }));
  for (const file of [CERTIFICATE, raw, REQUEST]) expect(read(file)).toEqual(expected);
});

/** The u of kP on a Montgomery curve, as X and Z. */
function ladder(k: bigint, u: bigint, a: bigint, p: bigint) {
  const twice = ([x, z]: bigint[]) => [
    (x * x - z * z) ** 2n % p,
    (4n * x * z * (x * x + a * x * z + z * z)) % p,
  ];
  const sum = ([x, z]: bigint[], [w, v]: bigint[]) => [
    (x * w - z * v) ** 2n % p,
    (u * (x * v - z * w) ** 2n) % p,
  ];
  let [low, high] = [
    [1n, 0n],
    [u, 1n],
  ];
  for (const bit of k.toString(2))
    [low, high] = bit === '1' ? [sum(low, high), twice(high)] : [twice(low), sum(low, high)];
  return low;
}

test.each([
  ['x25519', 'Curve25519', 486662n, 2n ** 255n - 19n],
  ['x448', 'Curve448', 156326n, 2n ** 448n - 2n ** 224n - 1n],
])('an %s key is turned and clamped, so that the plain numbers give the secret', (type, name, a, p) => {
  const [own, peer] = [formsOf(generateKeyPairSync(type)), formsOf(generateKeyPairSync(type))];
  // OpenSSL clamps the keys that it makes, but other programs leave that to the reader.
  const unclamped = Buffer.from(own.pkcs8Der);
  unclamped[16] |= 3;
  unclamped[unclamped.length - 1] ^= type === 'x448' ? 0x80 : 0xc0;
  const { curve, scalar } = read(unclamped);
  const { point } = read(peer.spki);
  expect([curve, read(jwk(own.privateKey)).scalar, read(jwk(peer.publicKey)).point]).toEqual([
    name,
    scalar,
    point,
  ]);

  const secret = diffieHellman({ privateKey: own.privateKey, publicKey: peer.publicKey }).reverse();
  const [x, z] = ladder(BigInt(scalar), BigInt(point), a, p);
  expect((BigInt(`0x${secret.toString('hex')}`) * z) % p).toBe(x);
});

const K163 = keys('sect163k1');
const locked = (type: string, format: string) =>
  K163.privateKey.export({ type, format, cipher: 'aes-128-cbc', passphrase: 'secret' });
const RSA = generateKeyPairSync('rsa', { modulusLength: 512 });
const ED25519 = formsOf(generateKeyPairSync('ed25519'));

test.each([
  ['encrypted.* openssl pkey', [locked('pkcs8', 'pem'), locked('pkcs8', 'der'), locked('sec1', 'pem')]],
  ['PKCS #12.* openssl pkcs12', [ARCHIVE]],
  ['OpenSSH public key.* ssh-keygen -e', [OPENSSH_PUBLIC]],
  ['OpenSSH private key.* ssh-keygen -p', [K163.sec1.replaceAll('EC PRIVATE', 'OPENSSH PRIVATE')]],
  ['curve, brainpoolP384r1, is not one of.* openssl ec', [keys('brainpoolP384r1').sec1]],
  ['does not name its curve', Object.values(keys('sect163k1', 'explicit')).slice(2)],
  ['for Ed25519', [ED25519.pkcs8, ED25519.spkiDer, jwk(ED25519.publicKey)]],
  [
    'for RSA',
    [
      formsOf(RSA).spki,
      jwk(RSA.privateKey),
      // Two integers, and by chance no byte that could pass for an identifier's tag.
      Buffer.from('3008020300c5a1020103', 'hex'),
      ...['pem', 'der'].map((format) => RSA.privateKey.export({ type: 'pkcs1', format })),
    ],
  ],
  [
    'damaged',
    [K163.sec1.replace(/\n.{8}/, '\n'), K163.pkcs8Der.subarray(0, 50), '{"kty":"EC","crv":"P-256"}'],
  ],
  ['several keys', [K163.sec1 + K163.spki]],
  ['holds no key', ['', '{}']],
])('a key is named for what it is: %s', (message, files) => {
  for (const file of files) expect(refused(() => read(file))).toMatch(new RegExp(message));
});

test("a private and a public key file are ECDH, as OpenSSL's is", () =>
  inFolder(async (folder) => {
    const run = async (...words: string[]) =>
      JSON.parse(await succeed(command('run', 'ecm', ...words, '--json'), folder));
    const [alice, bob] = [keys('sect233r1'), keys('sect233r1')];
    writeFileSync(join(folder, 'alice.pem'), Buffer.from(`\ufeff${alice.pkcs8}`, 'utf16le'));
    writeFileSync(join(folder, 'bob.der'), bob.spkiDer);
    const { curve, result } = await run('--key', 'alice.pem');
    expect([curve, read(alice.spki).point]).toEqual(['B-233', `04${result.x}${result.y}`]);

    const secret = diffieHellman({ privateKey: alice.privateKey, publicKey: bob.publicKey }).toString('hex');
    for (const words of [
      ['--key', 'alice.pem', '--key', 'bob.der'],
      ['--key', 'bob.der', '--key', 'alice.pem'],
      ['-k', 'alice.pem', '--point', 'bob.der'],
      ['--curve', 'sect233r1', '-k', bob.sec1, '--point', alice.spki],
    ])
      expect((await run(...words)).result.x).toBe(secret);
  }));

test.concurrent.each([
  ['public key, which has no scalar', ['-k', K163.spki]],
  ['is for K-163, not for B-163', ['--curve', 'B-163', '--key', K163.sec1]],
  ['one private and one public key', ['--key', K163.sec1, '--key', K163.pkcs8]],
  [
    'for sect113r1, which the design fap does not have. Choose the design folded',
    ['--key', keys('sect113r1').sec1],
  ],
  ['for P-384, which the design fap does not have', ['--key', keys('secp384r1').spki]],
])('keys are refused: %s', async (cause, words) => {
  const { status, stderr } = await execute(command('run', 'fap', ...words));
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
