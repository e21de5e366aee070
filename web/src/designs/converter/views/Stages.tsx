// The pipeline around the cursor: which step each stage works on in each cycle.

import { range } from 'd3-array';
import type { ReactElement } from 'react';
import { windowStart } from '../../../../shared/numbers';
import type { ConverterDetails } from '../../../../wasm/core';
import { stageAt } from '../../../run/moment';
import { classes } from '../../../ui/classes';
import type { Size } from '../../../ui/size';
import { ARROWHEAD, Svg } from '../../../views/Svg';

const NAMES = 96;
const AXIS = 16;
const COLUMN = 60;
const CELL = 40;

interface Props {
  details: ConverterDetails;
  cycle: number;
  size: Size;
}

export function Stages({ details: { steps, slices }, cycle, size }: Props): ReactElement {
  const fitting = Math.max(3, Math.floor((size.width - NAMES) / COLUMN));
  const columns = Math.min(steps.length, fitting);
  const first = windowStart(cycle, columns, steps.length);
  const cycles = range(first, first + columns);
  const pitch = Math.min((size.height - AXIS - 2) / slices.length, 54);
  const tall = Math.min(pitch - 13, 28);
  const x = (at: number): number => NAMES + (at - first + 0.5) * COLUMN;
  const y = (stage: number): number => AXIS + (stage + 0.5) * pitch;
  // Each stage is one step behind the stage before it.
  const nameAt = (at: number, stage: number): string => steps[at - stage]?.name ?? '';

  const cell = (at: number, stage: number): ReactElement | null => {
    const name = nameAt(at, stage);
    if (!name) return null;
    const hasNext = stage + 1 < slices.length;
    const bottom = y(stage) + tall / 2;
    const nextTop = y(stage + 1) - tall / 2;
    const carries = hasNext && at + 1 < first + columns;
    const forwarded = hasNext && at === cycle && nameAt(at, stage + 1) !== '';
    return (
      <g key={at} className={classes('operation', stageAt(cycle, at))}>
        <rect className="body" x={x(at) - CELL / 2} y={bottom - tall} width={CELL} height={tall} rx={4} />
        <text className="inside" x={x(at)} y={y(stage) + 4} fontSize={11}>
          {name}
        </text>
        {carries && (
          <path
            className="carry"
            d={`M${x(at) + CELL / 2} ${bottom - 2}L${x(at + 1) - CELL / 2} ${nextTop + 2}`}
          />
        )}
        {forwarded && <path className="forward" d={`M${x(at)} ${nextTop}V${bottom + 1}${ARROWHEAD.up}`} />}
      </g>
    );
  };

  return (
    <Svg className="stages tone-converter" title="The steps in each stage" size={size} textAnchor="middle">
      <rect
        className="track"
        x={x(cycle) - COLUMN / 2 + 4}
        width={COLUMN - 8}
        height={AXIS + pitch * slices.length}
        rx={5}
      />
      {cycles.map((at) => (
        <text key={at} className={at === cycle ? undefined : 'muted'} x={x(at)} y={12} fontSize={11}>
          {at}
        </text>
      ))}
      {slices.map(([low, high], stage) => (
        <g key={low}>
          <text x={10} y={y(stage) - 2} fontSize={11.5} fontWeight={600} textAnchor="start">
            Stage {stage + 1}
          </text>
          <text className="muted" x={10} y={y(stage) + 11} fontSize={11} textAnchor="start">
            bits {low}–{high}
          </text>
          {cycles.map((at) => cell(at, stage))}
        </g>
      ))}
    </Svg>
  );
}
