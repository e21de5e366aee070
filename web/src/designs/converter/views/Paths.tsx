// The longest path of each form: the adders that lie in series on it, and its depth after synthesis.

import type { ReactElement } from 'react';
import type { CriticalPath } from '../../../../wasm/core';
import { classes } from '../../../ui/classes';
import type { Size } from '../../../ui/size';
import { Svg, translate } from '../../../views/Svg';

const MARGIN = 12;

function describeAdders(widths: number[]): string {
  return widths.length === 1
    ? `one ${widths[0]}-bit adder`
    : `${widths.length} in series, ${widths[0]} bits each`;
}

export function Paths({ paths, size }: { paths: CriticalPath[]; size: Size }): ReactElement {
  const row = Math.min((size.height - 4) / paths.length, 84);
  const room = size.width - 2 * MARGIN;
  const deepest = Math.max(...paths.map(({ levels }) => levels));
  return (
    <Svg className="paths" title="Critical paths of the converter's forms" size={size} fontSize={11}>
      {paths.map(({ name, current, adders, levels }, index) => (
        <g
          key={name}
          className={classes('operation tone-adder', current ? 'active' : 'done')}
          transform={translate(MARGIN, row * index + 20)}
        >
          <text fontSize={12} fontWeight={600}>
            {current ? `▸ ${name}` : name}
          </text>
          <text className="muted" x={room} textAnchor="end">
            {describeAdders(adders)}
          </text>
          <rect className="body" y={6} width={(levels / deepest) * room} height={20} rx={3} />
          <text className="inside" x={7} y={20}>
            {levels} LUT levels
          </text>
        </g>
      ))}
    </Svg>
  );
}
