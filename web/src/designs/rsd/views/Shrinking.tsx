// The divider's registers A and B: their digits now, and their lengths at each step.

import { scaleLinear } from 'd3-scale';
import { curveStepAfter, line } from 'd3-shape';
import type { ReactElement } from 'react';
import { amount } from '../../../../shared/format';
import { clamp } from '../../../../shared/numbers';
import type { Quotient } from '../../../../wasm/core';
import type { Size } from '../../../ui/size';
import { Svg, translate } from '../../../views/Svg';
import { Ticks } from '../../../views/Ticks';
import { SignedStrip } from './SignedStrip';

const REGISTERS = [
  { name: 'A', tone: 'tone-divider' },
  { name: 'B', tone: 'tone-control dashed' },
];

export function Shrinking({ quotient, size }: { quotient: Quotient; size: Size }): ReactElement {
  const { lengths, steps, digits } = quotient;
  const { width, height } = size;
  const capacity = digits[0].length;
  const lengthNow = (register: number): number => lengths[steps]?.[register] ?? 0;
  const font = clamp(height / 26, 11, 15);
  const left = font * 3.6;
  const right = width - font * 6.4;
  const row = font * 1.8;
  const top = 2 * row + font * 1.4;
  const bottom = height - font * 1.8;
  const x = scaleLinear([0, Math.max(lengths.length - 1, 1)], [left, right]);
  const y = scaleLinear([0, capacity], [bottom, top]);
  const stepTicks = x.ticks((right - left) / 80).filter(Number.isInteger);
  const path = (register: number, count: number): string =>
    line<[number, number]>(
      (_, step) => x(step),
      (pair) => y(pair[register] ?? 0),
    ).curve(curveStepAfter)(lengths.slice(0, count)) ?? '';
  return (
    <Svg
      className="shrinking"
      title="The digits of A and B, and their lengths at each step of the division"
      size={size}
      fontSize={font}
    >
      <Ticks
        side="left"
        at={left}
        scale={y}
        values={[0, capacity / 2, capacity]}
        format={String}
        gap={5}
        grid={right - left}
      />
      <text className="muted" x={right} y={top + font * 1.2} textAnchor="end">
        digits in use
      </text>
      <Ticks side="bottom" at={bottom} scale={x} values={stepTicks} format={String} gap={font * 0.54} />
      <text className="muted" x={width - 10} y={bottom + font * 1.25} textAnchor="end">
        step
      </text>
      {REGISTERS.map(({ name, tone }, register) => (
        <g key={name} className={tone} data-register={name}>
          <g transform={translate(0, 4 + register * row)}>
            <text className="name" x={left - 5} y={font} textAnchor="end" fontWeight={600}>
              {name}
            </text>
            <SignedStrip
              digits={digits[register] ?? ''}
              x={left}
              y={0}
              width={right - left}
              height={row - 5}
            />
            <text x={width - 10} y={font} textAnchor="end">
              {amount(lengthNow(register), 'digit')}
            </text>
          </g>
          <path className="length coming" d={path(register, lengths.length)} />
          <path className="length" d={path(register, steps + 1)} />
          <circle className="bits" cx={x(steps)} cy={y(lengthNow(register))} r={3.5} />
        </g>
      ))}
    </Svg>
  );
}
