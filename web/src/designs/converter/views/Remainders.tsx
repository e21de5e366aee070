// The table of remainders, with the row that fires.

import type { ReactElement } from 'react';
import type { RemainderTable } from '../../../../wasm/core';

export function Remainders({
  table,
  fired,
}: {
  table: RemainderTable;
  fired: number | undefined;
}): ReactElement {
  return (
    <div className="scroller">
      <table className="data remainders tone-control">
        <thead>
          <tr>
            <th>Case</th>
            <th>d0</th>
            <th>2·d1</th>
            <th>modulo</th>
            <th>Remainder</th>
          </tr>
        </thead>
        <tbody>
          {table.rows.map(({ name, d0, d1, modulus, remainder }, row) => (
            <tr key={name} aria-current={row === fired}>
              <th>{row === fired ? `▸ ${name}` : name}</th>
              <td>{d0}</td>
              <td>{d1}</td>
              <td>{modulus}</td>
              <td>{remainder}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
