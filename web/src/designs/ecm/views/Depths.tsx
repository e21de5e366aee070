// Time against the number of stages: the cycles rise, the period falls, and their product has a least value.

import { memo, type ReactElement, useState } from 'react';
import { count } from '../../../../shared/format';
import type { Assumptions } from '../../../../wasm/core';
import { setParameter } from '../../../state/actions';
import type { Size } from '../../../ui/size';
import { classes, FitText, pressable } from '../../../views/marks';

/** The height of the chooser and the caption. */
const CONTROLS = 64;
const COLUMNS = 8;

function Chart({
  assumptions,
  stages,
  size,
}: {
  assumptions: Assumptions[];
  stages: number;
  size: Size;
}): ReactElement | null {
  const [title, setTitle] = useState<string>();
  const shown = assumptions.find((other) => other.title === title) ?? assumptions[0];
  if (!shown) return null;
  const width = size.width;
  const height = size.height - CONTROLS;
  const font = Math.min(15, Math.max(9.5, width / 60));
  const left = font * 4.2;
  const line = font * 1.25;
  const pitch = (width - left - 4) / COLUMNS;
  const base = height - 3 * line - 4;
  const times = shown.depths.map(({ cycles, period }) => cycles * period);
  const least = Math.min(...times);
  const most = Math.max(...times);
  return (
    <div className="depths">
      <select aria-label="Assumptions" value={shown.title} onChange={({ target }) => setTitle(target.value)}>
        {assumptions.map((other) => (
          <option key={other.title} value={other.title}>{`${other.title} (${other.origin})`}</option>
        ))}
      </select>
      <svg
        width={width}
        height={height}
        viewBox={`0 0 ${width} ${height}`}
        fontSize={font}
        textAnchor="middle"
      >
        <title>Time against the number of stages, in LUT delays</title>
        {['L', 'cycles', 'period'].map((name, row) => (
          <text key={name} className="muted" x={left - 4} y={base + (row + 1) * line} textAnchor="end">
            {name}
          </text>
        ))}
        <text className="muted" transform={`translate(${left / 2 + 4} ${base / 2}) rotate(-90)`}>
          time in LUT delays
        </text>
        {shown.depths.map(({ stages: depth, cycles, period, forwarding }) => {
          const time = cycles * period;
          const top = base - (time / most) * (base - 2 * line);
          const label = `L = ${depth}${forwarding ? ' with forwarding' : ''}: ${count(time)} LUT delays`;
          return (
            <g
              key={depth}
              className={classes('operation tone-multiplier', time === least ? 'active' : 'done')}
              transform={`translate(${left + (depth - 0.5) * pitch} 0)`}
              {...pressable(label, depth === stages, () => setParameter('stages', depth))}
            >
              <title>{label}</title>
              <rect
                className="body"
                x={-0.38 * pitch}
                y={top}
                width={0.76 * pitch}
                height={base - top}
                rx={2}
              />
              <FitText text={String(time)} size={font} room={pitch - 2} y={top - 3} bold={time === least} />
              {time === least && (
                <text y={top - 3 - line} fontWeight={600}>
                  best
                </text>
              )}
              {forwarding && (
                <text className="inside" y={base - 4}>
                  fwd
                </text>
              )}
              <text y={base + line} fontWeight={600}>
                {depth === stages ? `▸${depth}◂` : depth}
              </text>
              <text y={base + 2 * line}>{cycles}</text>
              <text y={base + 3 * line}>×{period}</text>
            </g>
          );
        })}
      </svg>
      <p className="muted">{shown.text}</p>
    </div>
  );
}

export const Depths = memo(Chart);
