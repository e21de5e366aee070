// Values drawn as strips of bars.

import type { SignalValue } from '../run/values';
import { bitsOf } from '../run/values';

/** The set bits as an SVG path, one unit wide each and one unit high, the most significant on the left. */
export function stripPath(hex: string, width: number): string {
  const runs = bitsOf(hex, width).matchAll(/1+/g);
  return [...runs].map(({ index, 0: run }) => `M${index} 0h${run.length}v1H${index}z`).join('');
}

/** The same for signed digits: 1 fills the upper half, and −1 the lower. */
export function signedPath(digits: string): string {
  const runs = [...digits.matchAll(/P+|N+/g)];
  return runs
    .map(({ index, 0: run }) => `M${index} ${run[0] === 'P' ? 0 : 0.5}h${run.length}v.5H${index}z`)
    .join('');
}

export interface Strip {
  path: string;
  /** Its length in bits or digits. */
  units: number;
}

export function stripOf({ hex, width, signed }: SignalValue): Strip {
  if (signed) return { path: signedPath(signed), units: signed.length };
  return { path: stripPath(hex ?? '0', width), units: width };
}
