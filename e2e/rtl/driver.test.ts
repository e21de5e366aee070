// The C driver, compiled against the Verilated AXI wrapper.

import { createECDH, createHash, createPrivateKey, sign, verify } from 'node:crypto';
import { expect, test } from 'vitest';
import { core, form, order, presets, project, title } from '../support/core';
import { drive } from '../support/driver';
import { IS_FULL, isSampled } from '../support/full';
import { keyPair } from '../support/keys';
import { RFC_7748, secretOf, stringOf } from '../support/rfc7748';
import { gather } from './cases';

type Script = [string, { status: string; output: unknown }][];

const MESSAGE = Buffer.from('A message');

/** Signs for OpenSSL to verify, and the other way round. SHA-512 is longer than n, and SHA-1 shorter. */
function ecdsaScript(curve: string, sec: string): Script {
  const n = order(curve);
  const { key, point, file } = keyPair(sec, n / 3n);
  const hex = (value: bigint) => value.toString(16).padStart(key.length, '0');
  const digest = (algorithm: string) => createHash(algorithm).update(MESSAGE).digest('hex');
  const openssl = { key: createPrivateKey(file), dsaEncoding: 'ieee-p1363' } as const;
  const theirs = sign('sha1', MESSAGE, openssl).toString('hex');
  const accepted = expect.toSatisfy((ours) => verify('sha512', MESSAGE, openssl, Buffer.from(ours, 'hex')));
  const refused = (status: string) => ({ status, output: hex(0n).repeat(2) });
  const bad = { status: 'bad signature', output: '' };
  return [
    [`sign ${key} ${hex(n - 2n)} ${digest('sha512')}`, { status: 'ok', output: accepted }],
    [`sign ${key} ${hex(n)} ${digest('sha512')}`, refused('bad nonce')],
    [`sign ${key} 00 ${digest('sha512')}`, refused('bad nonce')],
    [`sign ${hex(n)} 05 ${digest('sha512')}`, refused('bad scalar')],
    [`verify ${point} ${digest('sha1')} ${theirs}`, { status: 'ok', output: '' }],
    [`verify ${point} ${digest('sha1')} ${hex(0n)}${theirs.slice(key.length)}`, bad],
    [`verify ${point} ${digest('sha1')} ${theirs.slice(0, key.length)}${hex(n)}`, bad],
  ];
}

/** For each curve its name in OpenSSL, and points on it that are outside the subgroup. */
const CURVES: Record<string, { sec: string; cofactor: bigint; outside: string[][] }> = {
  'K-163': {
    sec: 'sect163k1',
    cofactor: 2n,
    outside: [
      // Order 2.
      ['0', '1'],
      // Order 2n.
      ['63f514f39f4587684f96c8dd6558e69339a1efed9', '6e880da4f20e0ac54ef4a4c71f176345d744bebed'],
    ],
  },
  'K-233': {
    sec: 'sect233k1',
    cofactor: 4n,
    outside: [
      // Order 2.
      ['0', '1'],
      // Order 2n.
      [
        '1ecb92776d0fb3dec476585b9065724ef7e1966bf54a850e5cbddaa1be6',
        '5729c6f23af8c1f9ea10ab046c84751b242f8f83706f4f457f2825505e',
      ],
      // Order 4.
      ['1', '0'],
    ],
  },
  'B-283': {
    sec: 'sect283r1',
    cofactor: 2n,
    outside: [
      // Order 2.
      ['0', '72bcc9c5792b1ebe81983089fb6f835a2fd220a304424ca17c082ae17442aede9b9b3f6'],
      // Order 2n.
      [
        '74495a7a2dfcbccbb1b396d38cb98ae62b8cda49db03f0fb58e6a04bc134d57889a44b9',
        '1bd5df49559132d3c4dc617652379555da644b6bec9c3b9b351acd3f9301d37f1d7c08',
      ],
    ],
  },
};

for (const [index, job] of gather((cases) => cases.ecdh).entries()) {
  const { sec, cofactor, outside } = CURVES[job.curve];
  test
    .runIf(isSampled(index))
    .concurrent(`ECDH and ECDSA agree with OpenSSL, and bad points are refused: ${title(job)}`, async () => {
      const digits = form(job.curve).order.length;
      const hex = (value: bigint | string) => value.toString(16).padStart(digits, '0');
      const [ours, theirs] = ['ours', 'theirs'].map((name) => {
        const party = createECDH(sec);
        party.setPrivateKey(
          hex(BigInt(`0x${createHash('sha512').update(name).digest('hex')}`) % order(job.curve)),
          'hex',
        );
        return party;
      });
      const key = hex(ours.getPrivateKey('hex'));
      const peer = theirs.getPublicKey('hex');
      const secret = theirs.computeSecret(ours.getPublicKey()).toString('hex');
      const refused = (status: string) => ({ status, output: hex('0') });
      // As OpenSSL writes it: in the order's length, which on K-233 is a byte less than the field's.
      const five = keyPair(sec, 5n);
      const timesCofactor = createECDH(sec);
      timesCofactor.setPrivateKey(hex((BigInt(`0x${key}`) * cofactor) % order(job.curve)), 'hex');
      const withCofactor = (point: string) => timesCofactor.computeSecret(point, 'hex', 'hex');
      const [small, ofOrder2n] = outside.map(([x, y]) => `04${hex(x)}${hex(y)}`);
      const script: Script = [
        [`sized-public ${five.key}`, { status: 'ok', output: five.point }],
        [`sized-ecdh 000000${key} ${peer}`, { status: 'ok', output: secret }],
        [`sized-ecdh 010000${key} ${peer}`, refused('bad scalar')],
        [`cofactor ${key} ${peer}`, { status: 'ok', output: withCofactor(peer) }],
        [`cofactor ${key} ${small}`, refused('not in subgroup')],
        [`cofactor ${key} ${ofOrder2n}`, { status: 'ok', output: expect.not.stringMatching(/^0+$/) }],
        ...ecdsaScript(job.curve, sec),
        [`public ${key}`, { status: 'ok', output: ours.getPublicKey('hex') }],
        [`ecdh ${key} ${peer}`, { status: 'ok', output: secret }],
        [`ecdh ${key} ${theirs.getPublicKey('hex', 'compressed')}`, { status: 'ok', output: secret }],
        [`ecdh ${hex(order(job.curve))} ${peer}`, refused('infinity')],
        [`ecdh ${key} ${peer.slice(0, -1)}${peer.endsWith('0') ? 1 : 0}`, refused('not on curve')],
        [`ecdh ${key} 00`, refused('bad encoding')],
        [`ecdh ${key} 04ff${peer.slice(4)}`, refused('bad encoding')],
        [`ecdh ff${key.slice(2)} ${peer}`, refused('bad scalar')],
        ...outside.map(([x, y]): (typeof script)[0] => [
          `ecdh ${key} 04${hex(x)}${hex(y)}`,
          refused('not in subgroup'),
        ]),
      ];
      expect(
        await drive(
          job,
          script.map(([command]) => command),
        ),
      ).toEqual(script.map(([, outcome]) => outcome));
    });
}

test.concurrent('on P-224, the driver decompresses a point as OpenSSL does, and refuses bad ones', async () => {
  const theirs = createECDH('secp224r1');
  theirs.setPrivateKey('07'.repeat(28), 'hex');
  const ours = createECDH('secp224r1');
  const key = '2b'.padStart(56, '0');
  const peer = theirs.getPublicKey('hex');
  ours.setPrivateKey(key, 'hex');
  const secret = { status: 'ok', output: theirs.computeSecret(ours.getPublicKey()).toString('hex') };
  const results = await drive({ design: 'rsd', curve: 'P-224', parameters: { block: 8 } }, [
    `public ${key}`,
    `ecdh ${key} ${peer}`,
    `ecdh ${key} ${theirs.getPublicKey('hex', 'compressed')}`,
    `check ${peer.slice(0, -1)}${peer.endsWith('0') ? 1 : 0}`,
    `check 04${'f'.repeat(56)}${peer.slice(58)}`,
  ]);
  expect(results.slice(0, 3)).toEqual([{ status: 'ok', output: ours.getPublicKey('hex') }, secret, secret]);
  expect(results.slice(3).map(({ status }) => status)).toEqual(['not on curve', 'bad encoding']);
});

test.concurrent('on the prime toy, the driver finds exactly the points that there are', async () => {
  const points = Array.from(
    { length: 512 },
    (_, index) => `0${2 + (index % 2)}${(index >> 1).toString(16).padStart(2, '0')}`,
  );
  const results = await drive(
    { design: 'rsd', curve: 'P-8' },
    points.map((point) => `ecdh 01 ${point}`),
  );
  expect(
    results.filter(({ status, output }, index) => status === 'ok' && output === points[index].slice(2)),
  ).toHaveLength(227 - 1);
});

test.concurrent("on a toy with cofactor 4, the driver accepts exactly the subgroup's points", async () => {
  const points = Array.from({ length: 2 ** 13 }, (_, x) => `02${x.toString(16).padStart(4, '0')}`);
  const accepted = (point: string) => {
    try {
      new core.Session(project({ curve: 'K-13', point })).free();
      return true;
    } catch {
      return false;
    }
  };
  const results = await drive(
    { curve: 'K-13' },
    points.map((point) => `check ${point}`),
  );
  expect(results.map(({ status }) => status === 'ok')).toEqual(points.map(accepted));
  expect(results.filter(({ status }) => status === 'ok')).toHaveLength((2003 - 1) / 2);
});

for (const vector of RFC_7748.slice(0, IS_FULL ? 2 : 1)) {
  test.concurrent(`the driver computes ${vector.name} on the Verilated core`, async () => {
    const { curve, key, u, result } = vector;
    const base = stringOf(vector, curve === 'Curve25519' ? 9n : 5n);
    const commands = [`ecdh ${key} ${u}`, `public ${key}`, `ecdh ${key} ${stringOf(vector, 1n)}`];
    expect(await drive({ design: 'custom', curve }, commands)).toEqual([
      { status: 'ok', output: result },
      { status: 'ok', output: secretOf(vector, base) },
      { status: 'infinity', output: stringOf(vector, 0n) },
    ]);
  });
}

test.concurrent('on P-256, ECDSA agrees with OpenSSL', async () => {
  const script = ecdsaScript('P-256', 'prime256v1');
  const commands = script.map(([command]) => command);
  const results = await drive({ design: 'custom', curve: 'P-256', parameters: { validate: true } }, commands);
  expect(results).toEqual(script.map(([, outcome]) => outcome));
});

test.concurrent('a hardened core does ECDH with a source of random bytes, and is not run without one', async () => {
  const [ours, theirs] = [3n, 5n].map((divisor) => keyPair('prime256v1', order('P-256') / divisor));
  const openssl = createECDH('prime256v1');
  openssl.setPrivateKey(ours.key, 'hex');
  const secret = openssl.computeSecret(theirs.point, 'hex', 'hex');
  const sources = ['none', 'failing', 'stuck', 'working'];
  const commands = sources.flatMap((source) => [`source ${source}`, `ecdh ${ours.key} ${theirs.point}`]);
  const hardened = presets.find(({ id }) => id === 'p256-hardened');
  const results = await drive(
    { design: 'custom', curve: 'P-256', parameters: hardened?.parameters },
    commands,
  );
  const refused = { status: 'no randomness', output: '00'.repeat(32) };
  expect(results.filter((_, index) => index % 2 === 1)).toEqual([
    refused,
    refused,
    refused,
    { status: 'ok', output: secret },
  ]);
});
