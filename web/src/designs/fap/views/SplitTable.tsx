// The paper's Table IV for the user's scalar: its bits by windows and cyclically.

import type { ReactElement } from 'react';
import type { FapDetails } from '../../../../wasm/core';
import { shortHex } from '../../../run/values';

export function SplitTable({ table, wide }: { table: FapDetails['table']; wide: boolean }): ReactElement {
  return (
    <div className="scroller">
      <table className="data split-table">
        <thead>
          <tr>
            <td />
            <th>Part, in hex</th>
            <th>Point</th>
            <th title="Weight">H</th>
            <th title="Length">ℓ</th>
          </tr>
        </thead>
        {table.map(([name, rows]) => (
          <tbody key={name}>
            {rows.map(({ part, base, weight, length }, lane) => (
              <tr key={String(lane)}>
                {lane === 0 && <th rowSpan={rows.length}>{name}</th>}
                <td className="mono part" title={part}>
                  {wide ? part : shortHex(part, 17)}
                </td>
                <td>{base}</td>
                <td>{weight}</td>
                <td>{length}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
