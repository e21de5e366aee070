// Tables as text, CSV and LaTeX. A user's text stays text in each.

import { csvFormatRows } from 'd3-dsv';
import type { Cell, Sheet } from '../wasm/core';
import { figure } from './format';
import { latexText } from './latex';

export type SheetFormat = 'text' | 'csv' | 'latex';

export function cellText(cell: Cell): string {
  return typeof cell === 'number' ? figure(cell) : cell;
}

/** Whether a column holds figures, and so is set flush right. */
export function isNumeric({ rows }: Sheet, column: number): boolean {
  return rows.some((row) => typeof row[column] === 'number');
}

function text(sheet: Sheet): string {
  const rows = [sheet.columns, ...sheet.rows].map((row) =>
    row.map((cell) => cellText(cell).replace(/\p{Cc}/gu, ' ')),
  );
  const widths = sheet.columns.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number): string => {
    const width = widths[column] ?? 0;
    return isNumeric(sheet, column) ? cell.padStart(width) : cell.padEnd(width);
  };
  const lines = rows.map((row) => row.map(pad).join('  ').trimEnd());
  return `${[sheet.title, ...lines, sheet.note].join('\n')}\n`;
}

/** The command stands in the first row of a last column, so that the file stays a plain table. */
function csv({ columns, rows }: Sheet, command: string | undefined): string {
  // A spreadsheet would run a cell that starts like a formula.
  const cell = (value: Cell): string =>
    typeof value === 'number' ? String(Number(value.toFixed(4))) : value.replace(/^(?=\s*[=+\-@])/, "'");
  const table = [columns, ...rows].map((row) => row.map(cell));
  if (command) {
    const lastColumn = ['Regenerate with', command];
    for (const [index, row] of table.entries()) row.push(lastColumn[index] ?? '');
  }
  return `${csvFormatRows(table)}\n`;
}

function latex(sheet: Sheet, command: string | undefined): string {
  const escaped = (cell: Cell): string => latexText(cellText(cell));
  const line = (row: Cell[]): string => `${row.map(escaped).join(' & ')} \\\\`;
  const alignments = sheet.columns.map((_, column) => (isNumeric(sheet, column) ? 'r' : 'l'));
  return [
    ...(command ? [`% Regenerate with: ${command}`] : []),
    '\\begin{table}',
    '\\centering',
    `\\caption{${escaped(`${sheet.title}. ${sheet.note}`)}}`,
    `\\begin{tabular}{${alignments.join('')}}`,
    '\\hline',
    line(sheet.columns),
    '\\hline',
    ...sheet.rows.map(line),
    '\\hline',
    '\\end{tabular}',
    '\\end{table}\n',
  ].join('\n');
}

/** `command` is the command line that makes the table again, without its `--format`. */
export function formatSheet(sheet: Sheet, format: SheetFormat, command?: string): string {
  return { text, csv, latex }[format](sheet, command && `${command} --format ${format}`);
}
