// Handing a table to the user.

import { formatSheet } from '../../shared/sheets';
import type { Sheet } from '../../wasm/core';
import { fileName, saveFile } from './save';

export const SHEET_FILES = [
  { format: 'csv', label: 'CSV', extension: 'csv', type: 'text/csv' },
  { format: 'latex', label: 'LaTeX', extension: 'tex', type: 'text/x-tex' },
] as const;

export type SheetFile = (typeof SHEET_FILES)[number];

/** `command` is the command line that makes the table again. */
export function saveSheet(
  name: string,
  sheet: Sheet,
  { format, extension, type }: SheetFile,
  command?: string,
): void {
  // Without a byte-order mark, Excel takes a CSV file for Latin-1, and garbles ν and μ.
  const mark = format === 'csv' ? '\ufeff' : '';
  saveFile(`tauscope-${fileName(name)}.${extension}`, [mark, formatSheet(sheet, format, command)], type);
}
