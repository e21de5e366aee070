// Reads a table from the page, to save it.

import { range } from 'd3-array';
import type { Cell, Sheet } from '../../../wasm/core';

/** The text at each row and column. A cell that spans several stands in the first of them. */
function gridOf(table: HTMLTableElement): string[][] {
  const grid: string[][] = [...table.rows].map(() => []);
  for (const { cells, rowIndex } of table.rows) {
    let column = 0;
    for (const { colSpan, rowSpan, textContent } of cells) {
      // Earlier cells, of this row or from above, may have taken places.
      while (grid[rowIndex]?.[column] !== undefined) column++;
      const spanned = grid.slice(rowIndex, rowIndex + rowSpan);
      for (const [down, row] of spanned.entries()) {
        for (const across of range(colSpan)) row[column + across] = down + across === 0 ? textContent : '';
      }
    }
  }
  return grid;
}

/** A figure like 8,151 becomes a number again, so that its comma does not reach a CSV file. */
function cellOf(text = ''): Cell {
  return /^[1-9]\d{0,2}(,\d{3})+$/.test(text) ? Number(text.replaceAll(',', '')) : text;
}

/** Several rows of headings become one. */
export function readTable(title: string, table: HTMLTableElement): Sheet {
  const grid = gridOf(table);
  const headRows = table.tHead?.rows.length ?? 0;
  const columns = range(Math.max(...grid.map((row) => row.length)));
  const headingOf = (column: number): string => {
    const parts = grid.slice(0, headRows).map((row) => row[column] ?? '');
    return parts.join(' ').trim();
  };
  return {
    title,
    note: '',
    columns: columns.map(headingOf),
    rows: grid.slice(headRows).map((row) => columns.map((column) => cellOf(row[column]))),
  };
}
