// Running variants on seeded scalars.

import type { Remote } from 'comlink';
import type { Measurement, Variant } from '../../wasm/core';
import type { Tools } from '../core/tools';
import type { Batch, Outcome } from './batch';
import { useBatch } from './batch';

type Question = [Variant, number, boolean];

const known = new Map<string, Outcome<Measurement>>();
const ask = (core: Remote<Tools>, question: Question): Promise<Measurement> => core.measure(...question);

/** If it is to be `quick`, a core that takes a fixed time runs only one scalar. */
export function useMeasurements(variants: Variant[], scalars: number, quick: boolean): Batch<Measurement> {
  return useBatch(
    variants.map((variant): Question => [{ ...variant, name: '' }, scalars, quick]),
    known,
    ask,
  );
}
