// The partial products of the latest product: all of them as a mosaic, and those near the cursor with their values.

import type { ReactElement } from 'react';
import type { FoldedDetails, Grid } from '../../../../wasm/core';
import type { Size } from '../../../ui/size';
import { classes } from '../../../views/marks';
import { GLYPH, valueText } from './text';

interface Props {
  grid: Grid;
  details: FoldedDetails;
  /** The bits of a block and of a word. */
  shape: [number, number];
  size: Size;
}

/** More lines than fit this far apart would only be grey. */
const CLOSEST_LINES = 3;

function Mosaic({
  grid: { done, working, first, a, rows },
  details,
  size: { width, height },
}: Omit<Props, 'shape'>): ReactElement {
  const [words, blocks] = details.grid;
  const across = width / blocks;
  const down = height / words;
  const row = Math.floor(done / blocks);
  const column = done % blocks;
  const lines = (count: number, pitch: number, line: (at: number) => string): string =>
    pitch < CLOSEST_LINES
      ? ''
      : Array.from({ length: count - 1 }, (_, index) => line((index + 1) * pitch)).join('');
  return (
    <g className="mosaic tone-multiplier">
      <rect className="track" width={width} height={height} />
      <path
        className="filled"
        d={`M0 0H${width}V${row * down}H${column * across}v${column > 0 ? down : 0}H0z`}
      />
      <path
        className="lines"
        d={
          lines(words, down, (at) => `M0 ${at}H${width}`) +
          lines(blocks, across, (at) => `M${at} 0V${height}`)
        }
      />
      {working && (
        <rect
          className="bits"
          x={column * across}
          y={row * down}
          width={Math.max(across, 2)}
          height={Math.max(down, 2)}
        />
      )}
      <rect
        className="window"
        x={first[1] * across}
        y={first[0] * down}
        width={a.length * across}
        height={rows.length * down}
      />
    </g>
  );
}

export function Partials({
  grid,
  details,
  shape: [block, word],
  size: { width, height },
}: Props): ReactElement {
  const [words, blocks] = details.grid;
  const { done, working, first, a, rows } = grid;
  const pitch = Math.min((height - 4) / (rows.length + 1.7), 64);
  const font = Math.min(Math.max(9.5, pitch * 0.42), Math.max(9.5, width / 62));
  const glyph = font * GLYPH;
  const whole = words * blocks === rows.length * a.length;
  const left = whole || width < 520 ? 8 : Math.min(width * 0.11, 130) + 26;
  // A word's column, and then what remains for the blocks and for R.
  const letters = word <= 8 ? word : Math.min(Math.ceil(word / 4), 7);
  const narrow = Math.max(letters * glyph + 10, 2.6 * font);
  const start = left + 2.6 * font + 2 * narrow + 12;
  const result =
    width < 520
      ? 0
      : Math.min((width - start) * 0.26, Math.max(9, Math.min(details.degree, 20)) * glyph + 16);
  const cell = (width - start - result - 8) / a.length;
  const body = cell - narrow - Math.min(18, cell * 0.1);
  const head = Math.max(2, (height - (rows.length + 1.7) * pitch) / 2);
  const tall = pitch * 0.8;
  const top = head + 1.7 * pitch;
  const baseline = tall / 2 + font * 0.35;
  const wordText = (hex: string): string => valueText(hex, word, letters);
  const titles: [string, number][] = [
    ['B', left + 2.6 * font + narrow / 2],
    ['E', left + 2.6 * font + 1.5 * narrow + 4],
  ];

  return (
    <svg
      className="partials"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      fontSize={font}
      textAnchor="middle"
    >
      <title>The partial products: a row for each word of B, and a column for each block of A</title>
      {left > 8 && (
        <g transform={`translate(10 ${head + font + 6})`}>
          <text className="muted" x={(left - 26) / 2} y={-5}>{`all ${words} × ${blocks}`}</text>
          <Mosaic
            grid={grid}
            details={details}
            size={{ width: left - 26, height: top + rows.length * pitch - head - font - 10 }}
          />
        </g>
      )}
      {[...titles, ...(result > 0 ? [['R after the row', width - 8 - result / 2] as const] : [])].map(
        ([name, x]) => (
          <text key={name} className="muted" x={x} y={top - pitch * 0.35}>
            {name}
          </text>
        ),
      )}
      {a.map((hex, column) => (
        <g key={String(column)} transform={`translate(${start + column * cell} ${top})`}>
          <text
            className="muted"
            x={body / 2}
            y={-pitch * 0.35 - font * 1.2}
          >{`A, block ${blocks - 1 - first[1] - column}`}</text>
          <text className="mono" x={body / 2} y={-pitch * 0.35}>
            {valueText(hex, block, body / glyph - 1)}
          </text>
          <text className="muted" x={body + narrow / 2} y={-pitch * 0.35}>
            UC
          </text>
        </g>
      ))}
      {rows.map(({ b, e, cells, r }, row) => {
        const opening = (first[0] + row) * blocks;
        const stage = (step: number): string =>
          step < done ? 'done' : step === done && working ? 'active' : 'pending';
        return (
          <g
            key={String(row)}
            transform={`translate(0 ${top + row * pitch})`}
            data-word={words - 1 - first[0] - row}
          >
            <text className="muted" x={left + 2.3 * font} y={baseline} textAnchor="end">
              {words - 1 - first[0] - row}
            </text>
            <text className="mono" x={titles[0]?.[1]} y={baseline}>
              {wordText(b)}
            </text>
            <g
              className={classes('operation tone-squarer', stage(opening))}
              transform={`translate(${left + 2.6 * font + narrow + 4} 0)`}
            >
              <rect className="body" width={narrow} height={tall} rx={3} />
              <text className="mono inside" x={narrow / 2} y={baseline}>
                {stage(opening) !== 'pending' && wordText(e)}
              </text>
            </g>
            {cells.map(([high, low], column) => {
              const own = stage(opening + first[1] + column);
              const carried = first[1] + column + 1 < blocks;
              return (
                <g key={String(column)} transform={`translate(${start + column * cell} 0)`}>
                  <g className={classes('operation tone-multiplier cell', own)}>
                    <rect className="body" width={body - 1} height={tall} rx={3} />
                    <text className="mono inside" x={body / 2} y={baseline}>
                      {own !== 'pending' && valueText(high, block, body / glyph - 1)}
                    </text>
                  </g>
                  <g className={classes('operation tone-adder', own)} transform={`translate(${body} 0)`}>
                    <rect className="body" width={narrow} height={tall} rx={3} />
                    <text className="mono inside" x={narrow / 2} y={baseline}>
                      {own !== 'pending' && wordText(low)}
                    </text>
                    {carried && own !== 'pending' && (
                      <path
                        className="carry"
                        d={`M${narrow + 2} ${tall / 2}H${cell - body - 3}m-4 -3l4 3l-4 3`}
                      />
                    )}
                  </g>
                </g>
              );
            })}
            {result > 0 && opening + blocks <= done && (
              <text className="mono result" x={width - 8 - result / 2} y={baseline}>
                {valueText(r, details.degree, result / glyph - 1)}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
