// Putting a key in PEM into a project.

import type { Key, Project } from '../wasm/core';
import { refusal } from './problems';

export const isKey = (text: string): boolean => text.includes('-----BEGIN');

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
