// The multiplier's gate counts.

import type { ReactElement } from 'react';
import type { Sheet } from '../../../../wasm/core';

export function Gates({ sheet: { columns, rows } }: { sheet: Sheet }): ReactElement {
  return (
    <div className="scroller">
      <table className="data gates">
        <thead>
          <tr>
            {columns.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={columns[column + 1]}>{cell.toLocaleString('en-US')}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
