// Tables: read from the page, and drawn as a figure.

import type { ReactElement } from 'react';
import { cellText } from '../../shared/sheets';
import type { Sheet } from '../../wasm/core';
import { textWidth } from './marks';

const FONT = 14;
const PITCH = 22;
const GAP = 20;

/** A cell that spans several stands in the first of them. Several rows of headings become one. */
export function sheetOf(title: string, table: HTMLTableElement): Sheet {
  const grid: string[][] = [...table.rows].map(() => []);
  for (const { cells, rowIndex } of table.rows) {
    let column = 0;
    for (const { colSpan, rowSpan, textContent } of cells) {
      while (grid[rowIndex]?.[column] !== undefined) column++;
      grid.slice(rowIndex, rowIndex + rowSpan).forEach((row, down) => {
        for (let across = 0; across < colSpan; across++)
          row[column + across] = down + across === 0 ? textContent : '';
      });
    }
  }
  const heads = grid.splice(0, table.tHead?.rows.length ?? 0);
  const indices = [...Array(Math.max(...[...heads, ...grid].map((row) => row.length))).keys()];
  const cell = (text = ''): string | number =>
    /^[1-9]\d{0,2}(,\d{3})+$/.test(text) ? Number(text.replaceAll(',', '')) : text;
  return {
    title,
    note: '',
    columns: indices.map((column) =>
      heads
        .map((row) => row[column] ?? '')
        .join(' ')
        .trim(),
    ),
    rows: grid.map((row) => indices.map((column) => cell(row[column]))),
  };
}

export function SheetFigure({ sheet: { title, columns, rows } }: { sheet: Sheet }): ReactElement {
  const lines = [columns, ...rows].map((row) => row.map(cellText));
  const widths = columns.map(
    (_, column) => GAP + Math.max(...lines.map((line) => textWidth(line[column] ?? '', FONT, true))),
  );
  const left = (column: number): number =>
    widths.slice(0, column).reduce((sum, width) => sum + width, GAP / 2);
  const width = Math.ceil(left(columns.length));
  return (
    <svg viewBox={`0 0 ${width} ${(lines.length + 0.5) * PITCH}`} fontSize={FONT}>
      <title>{title}</title>
      <line className="axis" x1={GAP / 2} x2={width - GAP / 2} y1={PITCH * 1.2} y2={PITCH * 1.2} />
      {lines.map((line, row) =>
        line.map((text, column) => (
          <text
            key={`${row} ${String(column)}`}
            x={left(column)}
            y={(row + 0.9) * PITCH}
            fontWeight={row === 0 ? 600 : undefined}
          >
            {text}
          </text>
        )),
      )}
    </svg>
  );
}
