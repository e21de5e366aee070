// The partial products of the latest product: all of them as a mosaic, and those near the cursor with their values.

import type { ReactElement } from 'react';
import { clamp } from '../../../../shared/numbers';
import type { FoldedDetails, Grid, GridRow } from '../../../../wasm/core';
import type { Stage } from '../../../run/moment';
import { classes } from '../../../ui/classes';
import type { Size } from '../../../ui/size';
import { ARROWHEAD, baselineAt, Svg, translate } from '../../../views/Svg';
import { Mosaic } from './Mosaic';
import { GLYPH, valueText } from './text';

/** The height of the columns' headings, in rows. */
const HEADINGS = 1.7;

interface Props {
  grid: Grid;
  details: FoldedDetails;
  /** The bits of a block of A. */
  block: number;
  /** The bits of a word of B. */
  word: number;
  size: Size;
}

/** From left to right: the mosaic, a word's number, B, E, a cell for each block of A, and R. */
interface Columns {
  font: number;
  /** The width of a character. */
  glyph: number;
  /** The distance between two rows, and the height of a box in one. */
  pitch: number;
  tall: number;
  /** The top of the headings, and that of the first row. */
  head: number;
  top: number;
  /** The mosaic's width; 0 if there is none. */
  mosaic: number;
  /** The left edges of B, of E and of the first cell. */
  b: number;
  e: number;
  cells: number;
  /** The characters and the width of a word. */
  letters: number;
  narrow: number;
  /** The distance between two cells, and the width of a cell's high part. */
  cell: number;
  high: number;
  /** R's width, which is 0 if there is no room for it, and its middle. */
  result: number;
  resultMiddle: number;
}

function layOutColumns({ grid, details, word, size: { width, height } }: Props): Columns {
  const [words, blocks] = details.grid;
  const rows = grid.rows.length + HEADINGS;
  const pitch = Math.min((height - 4) / rows, 64);
  const head = Math.max(2, (height - rows * pitch) / 2);
  const font = clamp(pitch * 0.42, 11, width / 62);
  const glyph = font * GLYPH;

  const cramped = width < 520;
  const allShown = words * blocks === grid.rows.length * grid.a.length;
  const mosaic = allShown || cramped ? 0 : Math.min(width * 0.11, 130);
  const left = mosaic > 0 ? mosaic + 26 : 8;
  const letters = word <= 8 ? word : Math.min(Math.ceil(word / 4), 7);
  const narrow = Math.max(letters * glyph + 10, 2.6 * font);
  const b = left + 2.6 * font;
  const e = b + narrow + 4;
  const cells = e + narrow + 8;

  // The blocks and R share what remains.
  const wantedByResult = clamp(details.degree, 9, 20) * glyph + 16;
  const result = cramped ? 0 : Math.min((width - cells) * 0.26, wantedByResult);
  const cell = (width - cells - result - 8) / grid.a.length;
  const high = cell - narrow - Math.min(18, cell * 0.1);
  const vertical = { pitch, tall: pitch * 0.8, head, top: head + HEADINGS * pitch };
  const horizontal = {
    mosaic,
    b,
    e,
    cells,
    letters,
    narrow,
    cell,
    high,
    result,
    resultMiddle: width - 8 - result / 2,
  };
  return { font, glyph, ...vertical, ...horizontal };
}

interface PartProps extends Props {
  columns: Columns;
}

function Headings({ grid, details, block, columns }: PartProps): ReactElement {
  const { font, glyph, narrow, high } = columns;
  const [, blocks] = details.grid;
  const [, firstBlock] = grid.first;
  const y = columns.top - columns.pitch * 0.35;
  const heading = (name: string, x: number): ReactElement => (
    <text className="muted" x={x} y={y}>
      {name}
    </text>
  );
  return (
    <>
      {heading('B', columns.b + narrow / 2)}
      {heading('E', columns.e + narrow / 2)}
      {columns.result > 0 && heading('R after the row', columns.resultMiddle)}
      {grid.a.map((hex, column) => (
        <g key={String(column)} transform={translate(columns.cells + column * columns.cell, 0)}>
          <text
            className="muted"
            x={high / 2}
            y={y - font * 1.2}
          >{`A, block ${blocks - 1 - firstBlock - column}`}</text>
          <text className="mono" x={high / 2} y={y}>
            {valueText(hex, block, high / glyph - 1)}
          </text>
          {heading('UC', high + narrow / 2)}
        </g>
      ))}
    </>
  );
}

/** The work for one word of B. `index` counts the words from the highest. */
function WordRow({
  grid,
  details,
  block,
  word,
  columns,
  row,
  index,
}: PartProps & { row: GridRow; index: number }): ReactElement {
  const { font, glyph, tall, narrow, cell, high } = columns;
  const [words, blocks] = details.grid;
  const [firstWord, firstBlock] = grid.first;
  const baseline = baselineAt(tall / 2, font);
  const wordText = (hex: string): string => valueText(hex, word, columns.letters);
  const stageOf = (blockIndex: number): Stage => {
    const step = index * blocks + blockIndex;
    if (step < grid.done) return 'done';
    return step === grid.done && grid.working ? 'active' : 'pending';
  };
  // A box stays empty until its step has come.
  const box = (stage: Stage, width: number, middle: number, text: string): ReactElement => (
    <>
      <rect className="body" width={width} height={tall} rx={3} />
      <text className="mono inside" x={middle} y={baseline}>
        {stage !== 'pending' && text}
      </text>
    </>
  );
  const number = words - 1 - index;
  const carry = `M${narrow + 2} ${tall / 2}H${cell - high - 3}${ARROWHEAD.right}`;
  return (
    <g transform={translate(0, columns.top + (index - firstWord) * columns.pitch)} data-word={number}>
      <text className="muted" x={columns.b - 0.3 * font} y={baseline} textAnchor="end">
        {number}
      </text>
      <text className="mono" x={columns.b + narrow / 2} y={baseline}>
        {wordText(row.b)}
      </text>
      <g className={classes('operation tone-squarer', stageOf(0))} transform={translate(columns.e, 0)}>
        {box(stageOf(0), narrow, narrow / 2, wordText(row.e))}
      </g>
      {row.cells.map(([highPart, lowWord], column) => {
        const stage = stageOf(firstBlock + column);
        const carries = firstBlock + column + 1 < blocks && stage !== 'pending';
        return (
          <g key={String(column)} transform={translate(columns.cells + column * cell, 0)}>
            <g className={classes('operation tone-multiplier cell', stage)}>
              {box(stage, high - 1, high / 2, valueText(highPart, block, high / glyph - 1))}
            </g>
            <g className={classes('operation tone-adder', stage)} transform={translate(high, 0)}>
              {box(stage, narrow, narrow / 2, wordText(lowWord))}
              {carries && <path className="carry" d={carry} />}
            </g>
          </g>
        );
      })}
      {columns.result > 0 && stageOf(blocks - 1) === 'done' && (
        <text className="mono result" x={columns.resultMiddle} y={baseline}>
          {valueText(row.r, details.degree, columns.result / glyph - 1)}
        </text>
      )}
    </g>
  );
}

export function Partials(props: Props): ReactElement {
  const { grid, details, size } = props;
  const [words, blocks] = details.grid;
  const [firstWord] = grid.first;
  const columns = layOutColumns(props);
  const mosaicTop = columns.head + columns.font + 6;
  const bottom = columns.top + grid.rows.length * columns.pitch - 4;
  return (
    <Svg
      className="partials"
      title="The partial products: a row for each word of B, and a column for each block of A"
      size={size}
      fontSize={columns.font}
      textAnchor="middle"
    >
      {columns.mosaic > 0 && (
        <g transform={translate(10, mosaicTop)}>
          <text className="muted" x={columns.mosaic / 2} y={-5}>{`all ${words} × ${blocks}`}</text>
          <Mosaic
            grid={grid}
            words={words}
            blocks={blocks}
            size={{ width: columns.mosaic, height: bottom - mosaicTop }}
          />
        </g>
      )}
      <Headings {...props} columns={columns} />
      {grid.rows.map((row, place) => (
        <WordRow key={String(place)} {...props} columns={columns} row={row} index={firstWord + place} />
      ))}
    </Svg>
  );
}
