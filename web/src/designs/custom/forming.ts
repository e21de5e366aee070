// What one multiplier holds in a cycle.

import type { Columns, Forming } from '../../../wasm/core';
import type { Moment } from '../../run/moment';

/** The product in each multiplier's columns, if there is one. */
export function productsOf({ frame: { scene } }: Moment): (Forming | undefined)[] {
  return scene.live?.design === 'custom' ? scene.live.products.map((product) => product ?? undefined) : [];
}

/** A multiplier's columns as signed numbers, lowest first. */
export function sumsOf({ report, frame }: Moment, multiplier: number, { bits }: Columns): bigint[] {
  const prefix = `mul[${multiplier}].column[`;
  return report.signals.flatMap(({ name }, index) => {
    const isSum = name.startsWith(prefix) && name.endsWith('.sum_q');
    return isSum ? [BigInt.asIntN(bits, BigInt(`0x${frame.values[index] ?? 0}`))] : [];
  });
}
