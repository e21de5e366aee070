// A table as a figure to save.

import { sum } from 'd3-array';
import type { ReactElement } from 'react';
import { cellText } from '../../shared/sheets';
import type { Sheet } from '../../wasm/core';
import { textWidth } from './ruler';

const FONT = 14;
const PITCH = 22;
const GAP = 20;

export function SheetFigure({ sheet: { title, columns, rows } }: { sheet: Sheet }): ReactElement {
  const lines = [columns, ...rows].map((row) => row.map(cellText));
  const widths = columns.map(
    (_, column) => GAP + Math.max(...lines.map((line) => textWidth(line[column] ?? '', FONT, true))),
  );
  const left = (column: number): number => GAP / 2 + sum(widths.slice(0, column));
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
