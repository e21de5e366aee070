// The divider's registers A and B: their digits now, and their lengths at each step.

import { scaleLinear } from 'd3-scale';
import { curveStepAfter, line } from 'd3-shape';
import type { ReactElement } from 'react';
import type { Quotient } from '../../../../wasm/core';
import type { Size } from '../../../ui/size';
import { SignedStrip } from './SignedStrip';

const REGISTERS = [
  { name: 'A', tone: 'tone-divider' },
  { name: 'B', tone: 'tone-control dashed' },
];

export function Shrinking({
  quotient: { lengths, steps, digits },
  size: { width, height },
}: {
  quotient: Quotient;
  size: Size;
}): ReactElement {
  const font = Math.max(10, Math.min(15, height / 26));
  const left = font * 3.6;
  const right = width - font * 6.4;
  const row = font * 1.8;
  const top = 2 * row + font * 1.4;
  const bottom = height - font * 1.8;
  const x = scaleLinear([0, Math.max(lengths.length - 1, 1)], [left, right]);
  const y = scaleLinear([0, digits[0].length], [bottom, top]);
  const path = (register: number, count: number): string =>
    line<[number, number]>(
      (_, step) => x(step),
      (pair) => y(pair[register] ?? 0),
    ).curve(curveStepAfter)(lengths.slice(0, count)) ?? '';
  return (
    <svg
      className="shrinking"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      fontSize={font}
    >
      <title>The digits of A and B, and their lengths at each step of the division</title>
      {[0, 0.5, 1].map((share) => (
        <g key={share} transform={`translate(0 ${y(share * digits[0].length)})`}>
          <line className="axis" x1={left} x2={right} />
          <text className="muted" x={left - 5} y={font * 0.3} textAnchor="end">
            {share * digits[0].length}
          </text>
        </g>
      ))}
      <text className="muted" x={right} y={top + font * 1.2} textAnchor="end">
        digits in use
      </text>
      {x
        .ticks((right - left) / 80)
        .filter(Number.isInteger)
        .map((tick) => (
          <text key={tick} className="muted" x={x(tick)} y={bottom + font * 1.25} textAnchor="middle">
            {tick}
          </text>
        ))}
      <text className="muted" x={width - 10} y={bottom + font * 1.25} textAnchor="end">
        step
      </text>
      {REGISTERS.map(({ name, tone }, register) => (
        <g key={name} className={tone} data-register={name}>
          <g transform={`translate(0 ${4 + register * row})`}>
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
              {`${lengths[steps]?.[register]} ${lengths[steps]?.[register] === 1 ? 'digit' : 'digits'}`}
            </text>
          </g>
          <path className="length coming" d={path(register, lengths.length)} />
          <path className="length" d={path(register, steps + 1)} />
          <circle className="bits" cx={x(steps)} cy={y(lengths[steps]?.[register] ?? 0)} r={3.5} />
        </g>
      ))}
    </svg>
  );
}
