// All the partial products of a product, with those that are done, and a frame around those that are shown in full.

import { range } from 'd3-array';
import type { ReactElement } from 'react';
import type { Grid } from '../../../../wasm/core';
import type { Size } from '../../../ui/size';

/** More lines than fit this far apart would only be grey. */
const CLOSEST_LINES = 3;

/** Where the lines between `count` cells go, if they have room. */
function linesBetween(count: number, pitch: number): number[] {
  return pitch < CLOSEST_LINES ? [] : range(1, count).map((index) => index * pitch);
}

interface Props {
  grid: Grid;
  words: number;
  blocks: number;
  size: Size;
}

export function Mosaic({ grid, words, blocks, size: { width, height } }: Props): ReactElement {
  const [firstRow, firstColumn] = grid.first;
  const across = width / blocks;
  const down = height / words;
  // The cell that is next. All the rows above it are done, and so are the cells to its left.
  const x = (grid.done % blocks) * across;
  const y = Math.floor(grid.done / blocks) * down;
  const level = linesBetween(words, down).map((at) => `M0 ${at}H${width}`);
  const upright = linesBetween(blocks, across).map((at) => `M${at} 0V${height}`);
  return (
    <g className="mosaic tone-multiplier">
      <rect className="track" width={width} height={height} />
      <path className="filled" d={`M0 0H${width}V${y}H${x}v${x > 0 ? down : 0}H0z`} />
      <path className="lines" d={[...level, ...upright].join('')} />
      {grid.working && (
        <rect className="bits" x={x} y={y} width={Math.max(across, 2)} height={Math.max(down, 2)} />
      )}
      <rect
        className="window"
        x={firstColumn * across}
        y={firstRow * down}
        width={grid.a.length * across}
        height={grid.rows.length * down}
      />
    </g>
  );
}
