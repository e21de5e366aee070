import type { ReactElement, ReactNode } from 'react';
import { cellText, isNumeric } from '../../shared/sheets';
import type { Sheet } from '../../wasm/core';

interface TableProps {
  sheet: Sheet;
  /** What stands in a cell in place of its text. */
  replace?: (row: number, column: number) => ReactNode;
}

export function Table({ sheet, replace }: TableProps): ReactElement {
  const align = sheet.columns.map((_, column) => (isNumeric(sheet, column) ? 'number' : undefined));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section className="sheet" aria-label={`${sheet.title}, table`} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {sheet.columns.map((name, column) => (
              <th key={String(column)} className={align[column]} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheet.rows.map((cells, row) => (
            <tr key={String(row)}>
              {cells.map((cell, column) => (
                <td key={String(column)} className={align[column]}>
                  {replace?.(row, column) ?? cellText(cell)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
