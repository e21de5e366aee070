// Counts of toggles as columns. Where several cycles share a column, it shows their least and their most.

import { extent, range } from 'd3-array';
import type { ReactElement } from 'react';
import './leakage.css';

export interface Band {
  least: number;
  most: number;
}

/** The band of each of `columns` equal shares of some cycles. */
export function bandsOf(
  values: Uint16Array | Float64Array,
  from: number,
  cycles: number,
  columns: number,
): Band[] {
  const startOf = (column: number): number => from + Math.floor((column * cycles) / columns);
  return range(columns).map((column) => {
    const start = startOf(column);
    const end = Math.max(start + 1, startOf(column + 1));
    const [least = 0, most = 0] = extent(values.subarray(start, end));
    return { least, most };
  });
}

export function peakOf(bands: Band[]): number {
  return Math.max(1, ...bands.map(({ most }) => most));
}

function outline(heights: number[]): string {
  return `M0 0${heights.map((height) => `V${-height}h1`).join('')}V0z`;
}

/** A column is one unit wide, and rises by one unit for each toggle. */
export function Skyline({ bands }: { bands: Band[] }): ReactElement {
  return (
    <>
      <path className="most" d={outline(bands.map(({ most }) => most))} />
      <path className="least" d={outline(bands.map(({ least }) => least))} />
    </>
  );
}
