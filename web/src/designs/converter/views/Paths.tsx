// The longest path of each form: the adders that lie in series on it, and its depth after synthesis.

import type { ReactElement } from 'react';
import type { CriticalPath } from '../../../../wasm/core';
import type { Size } from '../../../ui/size';
import { classes } from '../../../views/marks';

const MARGIN = 12;

export function Paths({
  paths,
  size: { width, height },
}: {
  paths: CriticalPath[];
  size: Size;
}): ReactElement {
  const row = Math.min((height - 4) / paths.length, 84);
  const room = width - 2 * MARGIN;
  const deepest = Math.max(...paths.map(({ levels }) => levels));
  return (
    <svg className="paths" width={width} height={height} viewBox={`0 0 ${width} ${height}`} fontSize={11}>
      <title>Critical paths of the converter's forms</title>
      {paths.map(({ name, current, adders, levels }, index) => (
        <g
          key={name}
          className={classes('operation tone-adder', current ? 'active' : 'done')}
          transform={`translate(${MARGIN} ${row * index + 20})`}
        >
          <text fontSize={12} fontWeight={600}>
            {current ? `▸ ${name}` : name}
          </text>
          <text className="muted" x={room} textAnchor="end">
            {adders.length === 1
              ? `one ${adders[0]}-bit adder`
              : `${adders.length} in series, ${adders[0]} bits each`}
          </text>
          <rect className="body" y={6} width={(levels / deepest) * room} height={20} rx={3} />
          <text className="inside" x={7} y={20}>
            {levels} LUT levels
          </text>
        </g>
      ))}
    </svg>
  );
}
