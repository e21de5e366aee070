// What remains to be divided, as a complex number. Each division by τ turns it and shrinks it by √2, so on
// a logarithmic radius it spirals evenly inwards.

import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import type { ReactElement } from 'react';
import type { ConverterStep } from '../../../../wasm/core';
import { superscript } from '../../../run/values';
import type { Size } from '../../../ui/size';
import { Svg, translate } from '../../../views/Svg';

/** How many of the latest steps are joined by a line. */
const TRAIL = 6;
const KEY = [
  { name: 'dividing k', tone: 'tone-adder' },
  { name: 'dividing γ', tone: 'tone-converter' },
];

/** The bits of the magnitude, with 0 at the centre and 1 just outside it. */
function bitsOf({ place }: ConverterStep): number {
  return Math.max(0, Math.log2(Math.hypot(...place)) + 1);
}

export function magnitudeText(step: ConverterStep): string {
  return `about 2${superscript(Math.round(bitsOf(step) - 1))}`;
}

interface Props {
  steps: ConverterStep[];
  cycle: number;
  size: Size;
}

export function Plane({ steps, cycle, size }: Props): ReactElement {
  const { width, height } = size;
  const reach = Math.min(width, height) / 2 - 12;
  const most = Math.max(2, ...steps.map(bitsOf));
  const radius = scaleLinear([0, most], [0, reach]);
  const points = steps.map((step): [number, number] => {
    const [real, imaginary] = step.place;
    const angle = Math.atan2(imaginary, real);
    const distance = radius(bitsOf(step));
    return [distance * Math.cos(angle), -distance * Math.sin(angle)];
  });
  const rings = scaleLinear()
    .domain([0, most - 1])
    .ticks(4)
    .filter((power) => Number.isInteger(power) && power > 0);
  const [nowX, nowY] = points[cycle] ?? [0, 0];
  const trail = points.slice(Math.max(0, cycle - TRAIL), cycle + 1);
  const toneOf = (at: number): string => (steps[at]?.generates ? 'tone-converter' : 'tone-adder');
  return (
    <Svg
      className="plane"
      title="The remainder's path in the complex plane"
      size={size}
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
      fontSize={11}
    >
      <path className="axis" d={`M${-reach} 0H${reach}M0 ${-reach}V${reach}`} />
      {rings.map((power) => (
        <circle key={power} className="axis" r={radius(power + 1)} fill="none" />
      ))}
      {points.map(([x, y], at) => (
        <circle
          key={String(at)}
          className={`bits ${toneOf(at)}`}
          cx={x}
          cy={y}
          r={steps.length > 60 ? 2 : 3.2}
          opacity={at <= cycle ? 1 : 0.2}
        />
      ))}
      <path className={`trail ${toneOf(cycle)}`} d={line()(trail) ?? ''} />
      <circle className={`head ${toneOf(cycle)}`} cx={nowX} cy={nowY} r={5.5} />
      {rings.map((power) => (
        <text key={power} className="muted key" x={3} y={radius(power + 1) - 3}>
          2{superscript(power)}
        </text>
      ))}
      <text className="muted" x={reach - 14} y={-6}>
        Re
      </text>
      <text className="muted" x={4} y={-reach + 6}>
        Im
      </text>
      {KEY.map(({ name, tone }, row) => (
        <g key={name} className={tone} transform={translate(12 - width / 2, 12 + 14 * row - height / 2)}>
          <circle className="bits" r={3} />
          <text x={8} y={3.5}>
            {name}
          </text>
        </g>
      ))}
    </Svg>
  );
}
