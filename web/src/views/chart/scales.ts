// A chart's scales, and the values that get a label on them.

import { range } from 'd3-array';
import { scaleLinear, scaleLog } from 'd3-scale';
import type { Axis } from '../../../wasm/core';
import type { Scale } from '../Ticks';

export interface Ruled {
  scale: Scale;
  ticks: number[];
}

/** The leading digits that get a label in each decade, by how many labels a decade has room for. */
function leadingDigits(room: number): number[] {
  if (room > 9) return [1, 2, 3, 5, 7];
  if (room > 2.6) return [1, 2, 5];
  return room > 1.7 ? [1, 3] : [1];
}

/** `spacing` is the room that one label needs along the axis. */
export function scaleFor(
  { logarithmic }: Axis,
  values: number[],
  extent: [number, number],
  spacing: number,
): Ruled {
  const least = values.length > 0 ? Math.min(...values) : 1;
  const most = values.length > 0 ? Math.max(...values) : 10;
  const labels = Math.abs(extent[1] - extent[0]) / spacing;
  if (!logarithmic) {
    const scale = scaleLinear([Math.min(0, least * 1.08), most * 1.08], extent);
    return { scale, ticks: scale.ticks(Math.min(labels, 6)) };
  }

  const margin = Math.max(1.04, (most / least) ** 0.05);
  const low = least / margin;
  const high = most * margin;
  const scale = scaleLog([low, high], extent);
  // So short a stretch has too few round numbers of a decade, and is nearly linear.
  if (most / least < 4)
    return { scale, ticks: scaleLinear([low, high], extent).ticks(Math.min(labels * 0.6, 6)) };

  const digits = leadingDigits(labels / Math.log10(high / low));
  const exponents = range(-8, 16);
  const round = exponents.flatMap((exponent) => digits.map((digit) => digit * 10 ** exponent));
  return { scale, ticks: round.filter((tick) => low <= tick && tick <= high) };
}
