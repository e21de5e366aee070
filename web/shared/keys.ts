// Putting a key into a project.

import type { Key, Project } from '../wasm/core';
import { refusal } from './problems';

/** Whether a text is meant as a key: in PEM, as a JWK, or from OpenSSH. The core says if it cannot be read. */
export function isKey(text: string): boolean {
  return /-----BEGIN|"kty"\s*:|\b(ecdsa-sha2-|ssh-rsa|ssh-ed25519)/.test(text);
}

/** Whether a file is in DER, and so no text: it starts with the tag of a sequence, and has that of an identifier. */
export function isDer(bytes: Uint8Array): boolean {
  return bytes[0] === 0x30 && bytes.includes(0x06);
}

/** As a `key`, a private one gives the scalar and a public one the point. Either also gives the curve. */
export function inputsOf(
  { curve, scalar, point }: Key,
  field: 'scalar' | 'point' | 'key',
): Partial<Project> & { curve: string } {
  if (field !== 'point' && scalar) return { curve, scalar };
  if (field !== 'scalar' && point) return { curve, point };
  if (field === 'scalar')
    throw refusal(field, 'It is a public key, which has no scalar.', 'Give it as the point.');
  throw refusal(
    field,
    'This private key does not hold its public point.',
    'Give the public key: openssl pkey -in FILE -pubout',
  );
}
