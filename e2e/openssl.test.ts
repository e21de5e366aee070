// The WASM model against OpenSSL, through Node's crypto module.

import { createECDH, createHash, ECDH } from 'node:crypto';
import { expect, test } from 'vitest';
import { complete, core, form, order } from './support/core';
import { jwks, RFC_7748, reversed, secretOf, stringOf } from './support/rfc7748';

const curves = core
  .catalog()
  .curves.flatMap(({ name, sec, kind }) => (sec && kind === 'namedBinary' ? [{ name, sec }] : []));

/** A reproducible number from 1 to n − 1. */
function seeded(label: string, n: bigint) {
  return (
    (BigInt(`0x${createHash('shake256', { outputLength: 90 }).update(label).digest('hex')}`) % (n - 1n)) + 1n
  );
}

function key(sec: string, scalar: bigint) {
  // OpenSSL knows two curves of SEC 2 only by their names in X9.62.
  const ecdh = createECDH(sec.replace(/^secp(192|256)r1$/, 'prime$1v1'));
  ecdh.setPrivateKey(scalar.toString(16).padStart(144, '0'), 'hex');
  return ecdh;
}

/** k·G in SEC 1 form, by OpenSSL. */
function expected(sec: string, k: bigint, n: bigint) {
  return k % n === 0n ? 'infinity' : key(sec, k % n).getPublicKey('hex');
}

function computed(
  curve: string,
  parameters: Record<string, string | number>,
  k: bigint,
  point?: string,
  design = 'fap',
) {
  const session = complete({ design, curve, parameters, scalars: [String(k)], point });
  const { result } = session.summary();
  session.free();
  return typeof result === 'object' ? `04${result.x}${result.y}` : result;
}

test('there are ten curves to compare', () => expect(curves).toHaveLength(10));

for (const { name, sec } of curves) {
  const n = order(name);
  const m = form(name).width;
  test(`${name}, ecm: random scalars and points on every pipeline, and the boundary scalars`, () => {
    for (const [index, edge] of [0n, 1n, n - 2n, n - 1n, n, n + 1n, n + 2n, 2n ** BigInt(m) - 1n].entries()) {
      const [k, d, threshold] = [n, n, 40n].map((bound, which) =>
        seeded(`${name} ecm ${index} ${which}`, bound),
      );
      const shape = {
        stages: index + 1,
        forwarding: String(index % 2 === 1),
        lut: index % 3 ? 6 : 4,
        threshold: Number(threshold),
      };
      expect(computed(name, shape, k, key(sec, d).getPublicKey('hex'), 'ecm')).toBe(expected(sec, k * d, n));
      expect(computed(name, {}, edge, undefined, 'ecm')).toBe(expected(sec, edge, n));
    }
  });

  test(`${name}, folded: random scalars, points and shapes, and the boundary scalars`, () => {
    for (const [index, edge] of [0n, 1n, n - 2n, n - 1n, n, n + 2n, 2n ** BigInt(m) - 1n].entries()) {
      const [k, d, block, word] = [n, n, 300n, 32n].map((bound, which) =>
        seeded(`${name} folded ${index} ${which}`, bound),
      );
      const shape = { block: Number(block) + 32, word: Number(word), capacity: index % 2 ? 571 : m };
      expect(computed(name, shape, k, key(sec, d).getPublicKey('hex'), 'folded')).toBe(
        expected(sec, k * d, n),
      );
      expect(computed(name, {}, edge, undefined, 'folded')).toBe(expected(sec, edge, n));
    }
  });

  for (const method of name.startsWith('K') ? ['tnaf', 'ladder'] : ['ladder']) {
    test(`${name}, ${method}: random scalars, points and shapes`, () => {
      for (let round = 0; round < 8; round++) {
        const [k, d, digit] = [n, n, BigInt(m + 1)].map((bound, index) =>
          seeded(`${name} ${method} ${round} ${index}`, bound),
        );
        const parameters = {
          method,
          digit: Number(digit),
          multipliers: 1 + (round % 4),
          issue: round < 4 ? 'overlap' : 'blocking',
        };
        const point = key(sec, d).getPublicKey('hex');
        const given = round % 2 ? point : String(ECDH.convertKey(point, sec, 'hex', 'hex', 'compressed'));
        expect(computed(name, parameters, k, given)).toBe(expected(sec, k * d, n));
      }
    });

    test(`${name}, ${method}: split over several processors`, () => {
      for (const [index, split] of (method === 'tnaf' ? ['cyclic', 'window'] : ['window']).entries()) {
        const [k, d, extra] = [n, n, 8n].map((bound, which) =>
          seeded(`${name} ${split} ${index} ${which}`, bound),
        );
        const parameters = { method, split, processors: 1 + Number(extra), digit: 32 };
        expect(computed(name, parameters, k, key(sec, d).getPublicKey('hex'))).toBe(expected(sec, k * d, n));
      }
    });

    test(`${name}, ${method}: k = 0, 1, n−2 … n+2 and 2^m − 1`, () => {
      for (const k of [0n, 1n, n - 2n, n - 1n, n, n + 1n, n + 2n, 2n ** BigInt(m) - 1n]) {
        expect(computed(name, { method }, k)).toBe(expected(sec, k, n));
      }
    });
  }
}

for (const sec of ['prime192v1', 'secp224r1', 'prime256v1']) {
  const { curve, order, width } = core.form({ ...core.newProject('rsd'), curve: sec });
  const n = BigInt(`0x${order}`);

  test(`${curve}, rsd: random scalars and points at every block size, and the boundary scalars`, () => {
    for (const [index, edge] of [0n, 1n, 2n, n - 1n, n, n + 1n, n + 2n, 2n ** BigInt(width) - 1n].entries()) {
      const [k, d] = [0, 1].map((which) => seeded(`${curve} ${index} ${which}`, n));
      const shape = {
        block: 8 << (index % 6),
        interval: 1 + (index % 3),
        balanced: String(index % 2 === 1),
        validate: 'true',
      };
      const point = key(sec, d).getPublicKey('hex', index < 4 ? 'compressed' : 'uncompressed');
      expect(computed(sec, shape, k, point, 'rsd')).toBe(expected(sec, k * d, n));
      expect(computed(curve, {}, edge, undefined, 'rsd')).toBe(expected(sec, edge, n));
    }
  });
}

const weierstrass = core.catalog().curves.filter(({ sec, kind }) => sec && kind !== 'montgomery');

for (const { name, sec = '' } of weierstrass) {
  test(`${name}, custom: a random scalar and point, and the boundary scalars`, () => {
    const n = order(name);
    const [k, d] = [0, 1].map((which) => seeded(`${name} custom ${which}`, n));
    const point = key(sec, d).getPublicKey('hex');
    expect(computed(name, { multipliers: 2, validate: 'true' }, k, point, 'custom')).toBe(
      expected(sec, k * d, n),
    );
    const widest = 2n ** BigInt(form(name).width) - 1n;
    for (const edge of [0n, 1n, n - 1n, n, n + 1n, widest].filter((scalar) => scalar <= widest)) {
      expect(computed(name, {}, edge, undefined, 'custom')).toBe(expected(sec, edge, n));
    }
  });
}

test('custom agrees on a point with x = 0, on each prime curve that has one', () => {
  const agreeing = weierstrass.filter(({ name, sec = '', prime, bits }) => {
    const point = `02${'00'.repeat(Math.ceil(bits / 8))}`;
    const k = seeded(`${name} zero`, order(name));
    let secret: string;
    try {
      secret = key(sec, k).computeSecret(point, 'hex', 'hex');
    } catch {
      return false;
    }
    if (prime) expect(computed(name, {}, k, point, 'custom')).toMatch(new RegExp(`^04${secret}`));
    return prime;
  });
  expect(agreeing.map(({ name }) => name)).toEqual(['P-192', 'P-256', 'P-384', 'P-521']);
});

for (const vector of RFC_7748) {
  test(`${vector.name}: the RFC's vector, and u of low order, on the twist and not below p`, () => {
    const secret = (u: string) => {
      const { own, peer } = jwks(vector, u);
      const { scalar = '' } = core.readKey('key', JSON.stringify(own));
      const { point } = core.readKey('key', JSON.stringify(peer));
      const { result } = complete({
        design: 'custom',
        curve: vector.curve,
        scalars: [scalar],
        point,
      }).summary();
      return typeof result === 'object' ? reversed(result.x) : result;
    };
    expect(secret(vector.u)).toBe(vector.result);
    // Of 2 to 6, some are on the curve and some on its twist. This one has the order 8 on Curve25519.
    const ofOrder8 = 0xb8495f16056286fdb1329ceb8d09da6ac49ff1fae35616aeb8413b7c7aebe0n;
    const { p } = vector;
    const strings = [0n, 1n, p - 1n, p, p + 1n, ofOrder8, 2n, 3n, 4n, 5n, 6n, p + 9n].map((u) =>
      stringOf(vector, u),
    );
    const secrets = strings.map(secret);
    expect(secrets).toEqual(strings.map((u) => secretOf(vector, u)));
    expect(secrets.filter((found) => found === 'infinity')).toHaveLength(vector.name === 'X25519' ? 6 : 5);
  });
}
