// The pipeline around the cursor: which step each stage works on in each cycle.

import type { ReactElement } from 'react';
import type { ConverterDetails } from '../../../../wasm/core';
import type { Size } from '../../../ui/size';
import { classes } from '../../../views/marks';

const NAMES = 96;
const AXIS = 16;
const COLUMN = 60;
const CELL = 40;

export function Stages({
  details: { steps, slices },
  cycle,
  size: { width, height },
}: {
  details: ConverterDetails;
  cycle: number;
  size: Size;
}): ReactElement {
  const columns = Math.min(steps.length, Math.max(3, Math.floor((width - NAMES) / COLUMN)));
  const first = Math.max(0, Math.min(cycle - Math.floor(columns / 2), steps.length - columns));
  const pitch = Math.min((height - AXIS - 2) / slices.length, 54);
  const tall = Math.min(pitch - 13, 28);
  const x = (at: number): number => NAMES + (at - first + 0.5) * COLUMN;
  const y = (stage: number): number => AXIS + (stage + 0.5) * pitch;
  const nameAt = (at: number, stage: number): string => steps[at - stage]?.name ?? '';
  const cycles = Array.from({ length: columns }, (_, column) => first + column);
  return (
    <svg
      className="stages tone-converter"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      textAnchor="middle"
    >
      <title>The steps in each stage</title>
      <rect
        className="track"
        x={x(cycle) - COLUMN / 2 + 4}
        width={COLUMN - 8}
        height={AXIS + pitch * slices.length}
        rx={5}
      />
      {cycles.map((at) => (
        <text key={at} className={at === cycle ? undefined : 'muted'} x={x(at)} y={12} fontSize={10}>
          {at}
        </text>
      ))}
      {slices.map(([low, high], stage) => (
        <g key={low}>
          <text x={10} y={y(stage) - 2} fontSize={11.5} fontWeight={600} textAnchor="start">
            Stage {stage + 1}
          </text>
          <text className="muted" x={10} y={y(stage) + 11} fontSize={10} textAnchor="start">
            bits {low}–{high}
          </text>
          {cycles.map((at) => {
            const name = nameAt(at, stage);
            const left = x(at) - CELL / 2;
            const right = x(at) + CELL / 2;
            const later = stage + 1 < slices.length;
            return (
              name && (
                <g key={at} className={classes('operation', at < cycle ? 'done' : at === cycle && 'active')}>
                  <rect className="body" x={left} y={y(stage) - tall / 2} width={CELL} height={tall} rx={4} />
                  <text className="inside" x={x(at)} y={y(stage) + 4} fontSize={11}>
                    {name}
                  </text>
                  {later && at + 1 < first + columns && (
                    <path
                      className="carry"
                      d={`M${right} ${y(stage) + tall / 2 - 2}L${x(at + 1) - CELL / 2} ${y(stage + 1) - tall / 2 + 2}`}
                    />
                  )}
                  {later && at === cycle && nameAt(at, stage + 1) && (
                    <path
                      className="forward"
                      d={`M${x(at)} ${y(stage + 1) - tall / 2}V${y(stage) + tall / 2 + 1}m-3.5 5l3.5 -5l3.5 5`}
                    />
                  )}
                </g>
              )
            );
          })}
        </g>
      ))}
    </svg>
  );
}
