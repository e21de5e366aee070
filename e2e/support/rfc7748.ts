// X25519 and X448 as RFC 7748 has them: strings of bytes, the lowest first.

import { createPrivateKey, createPublicKey, diffieHellman } from 'node:crypto';

/** For each curve, a key, a u and their result from Sect. 5.2. */
export const RFC_7748 = [
  {
    curve: 'Curve25519',
    name: 'X25519',
    p: 2n ** 255n - 19n,
    key: '4b66e9d4d1b4673c5ad22691957d6af5c11b6421e0ea01d42ca4169e7918ba0d',
    u: 'e5210f12786811d3f4b7959d0538ae2c31dbe7106fc03c3efc4cd549c715a493',
    result: '95cbde9476e8907d7aade45cb4b873f88b595a68799fa152e6f8f7647aac7957',
  },
  {
    curve: 'Curve448',
    name: 'X448',
    p: 2n ** 448n - 2n ** 224n - 1n,
    key: '3d262fddf9ec8e88495266fea19a34d28882acef045104d0d1aae121700a779c984c24f8cdd78fbff44943eba368f54b29259a4f1c600ad3',
    u: '06fce640fa3487bfda5f6cf2d5263f8aad88334cbd07437f020f08f9814dc031ddbdc38c19c6da2583fa5429db94ada18aa7a7fb4ef8a086',
    result:
      'ce3e4ff95a60dc6697da1db1d85e6afbdf79b50a2412d7546d5f239fe14fbaadeb445fc66a01b0779d98223961111e21766282f73dd96b6f',
  },
];
type Vector = (typeof RFC_7748)[number];

export const reversed = (hex: string) => Buffer.from(hex, 'hex').reverse().toString('hex');
export const stringOf = ({ u }: Vector, value: bigint) =>
  reversed(value.toString(16).padStart(u.length, '0'));

/** The vector's key and some u, as JSON Web Keys. */
export function jwks({ name, key }: Vector, u: string) {
  const encoded = (hex: string) => Buffer.from(hex, 'hex').toString('base64url');
  const peer = { kty: 'OKP', crv: name, x: encoded(u) };
  return { own: { ...peer, d: encoded(key) }, peer };
}

/** The secret by OpenSSL. It refuses one of all zeros, which a u of low order gives. */
export function secretOf(vector: Vector, u: string) {
  const { own, peer } = jwks(vector, u);
  const privateKey = createPrivateKey({ key: own, format: 'jwk' });
  const publicKey = createPublicKey({ key: peer, format: 'jwk' });
  try {
    return diffieHellman({ privateKey, publicKey }).toString('hex');
  } catch {
    return 'infinity';
  }
}
