// Which pair of words each stage of the multiplier works on in each cycle, as in the paper's Fig. 7.

import { range } from 'd3-array';
import type { ReactElement } from 'react';
import { clamp } from '../../../../shared/numbers';
import type { RsdDetails } from '../../../../wasm/core';
import type { Stage } from '../../../run/moment';
import { stageAt } from '../../../run/moment';
import { classes } from '../../../ui/classes';
import type { Size } from '../../../ui/size';
import { baselineAt, Svg, translate } from '../../../views/Svg';

interface Props {
  details: RsdDetails;
  /** The cycle of the running product. */
  age: number | undefined;
  size: Size;
}

export function Occupancy({ details: { stages, pairs, reduction }, age, size }: Props): ReactElement {
  const { width, height } = size;
  const pitch = Math.min((height - 20) / stages.length, 52);
  const font = Math.max(11, Math.min(pitch * 0.4, width / 62));
  const left = font * 9.4;
  const top = (height - pitch * stages.length + font) / 2;
  const shown = Math.min(reduction - 1, Math.floor((width - left - 8) / (font * 3)));
  const cell = Math.min((width - left - 8) / shown, font * 6);
  const first = clamp((age ?? 0) - Math.floor(shown / 2), 1, reduction - shown);
  const cycles = range(first, first + shown);
  const progress = (cycle: number): Stage => (age === undefined ? 'done' : stageAt(age, cycle));
  // The first stage and the last three add, and those between multiply.
  const toneOf = (stage: number): string =>
    stage === 0 || stage >= stages.length - 3 ? 'tone-adder' : 'tone-multiplier';
  const baseline = baselineAt(pitch / 2, font);
  return (
    <Svg
      className="occupancy"
      title="The words i and j that each stage works on, by the cycle of a product"
      size={size}
      fontSize={font}
      textAnchor="middle"
    >
      <g transform={translate(left, top)}>
        <text className="muted" x={-6} y={-4} textAnchor="end">
          cycle
        </text>
        {cycles.map((cycle, column) => (
          <text key={cycle} className={cycle === age ? undefined : 'muted'} x={(column + 0.5) * cell} y={-4}>
            {cycle}
          </text>
        ))}
        {stages.map((name, stage) => (
          <g key={name} transform={translate(0, stage * pitch)} data-stage={name}>
            <text x={-6} y={baseline} textAnchor="end">
              {name}
            </text>
            <rect className="track" y={1} width={shown * cell} height={pitch - 2} />
            {pairs
              .filter(([, , feed]) => cycles.includes(feed + stage))
              .map(([i, j, feed]) => (
                <g
                  key={feed}
                  className={classes('operation', toneOf(stage), progress(feed + stage))}
                  transform={translate((feed + stage - first) * cell, 0)}
                >
                  <rect className="body" x={1} y={1.5} width={cell - 2} height={pitch - 3} rx={2} />
                  <text
                    className="inside"
                    x={cell / 2}
                    y={baseline}
                    fontSize={Math.max(11, i > 9 || j > 9 ? font * 0.85 : font)}
                  >
                    {`${i},${j}`}
                  </text>
                </g>
              ))}
          </g>
        ))}
      </g>
    </Svg>
  );
}
