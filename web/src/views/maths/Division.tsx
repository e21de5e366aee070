// Dividing by τ, digit by digit. A digit moves the number by 1 at most; the division turns it, and shrinks it by √2.

import { cross, range } from 'd3-array';
import type { ReactElement } from 'react';
import { clamp, windowStart } from '../../../shared/numbers';
import type { Division as Step } from '../../../wasm/core';
import { numeral } from '../../run/values';
import type { Size } from '../../ui/size';
import { Svg, translate } from '../Svg';
import { fontFor } from './Plane';

type Point = [number, number];

/** Beyond this size the numbers a + bτ lie too close to be drawn one by one. */
const LATTICE_REACH = 16;

function textOf({ a, b }: Pick<Step, 'a' | 'b'>): string {
  const taus = `${Math.abs(b) === 1 ? '' : Math.abs(b)}τ`;
  if (b === 0) return numeral(a);
  return a === 0 ? `${b < 0 ? '−' : ''}${taus}` : `${numeral(a)} ${b < 0 ? '−' : '+'} ${taus}`;
}

interface Props {
  steps: Step[];
  /** The digit that is being made. */
  position: number;
  size: Size;
}

function Steps({
  steps,
  position,
  font,
  rows,
}: Omit<Props, 'size'> & { font: number; rows: number }): ReactElement {
  const first = windowStart(position, rows, steps.length);
  return (
    <>
      <g fontWeight={600} textAnchor="end">
        <text x={font * 8.5}>What is left</text>
        <text x={font * 12.3}>Digit</text>
      </g>
      {steps.slice(first, first + rows).map((step, row) => {
        const index = first + row;
        return (
          <g
            key={index}
            className="tone-converter"
            transform={translate(0, font * 1.6 * (row + 1))}
            textAnchor="end"
            opacity={index > position ? 0.25 : 1}
          >
            {index === position && (
              <rect className="beam" y={-font * 1.1} width={font * 13} height={font * 1.55} rx={4} />
            )}
            <text x={font * 8.5}>{index > position + 1 ? '·' : textOf(step)}</text>
            <text x={font * 12} fontWeight={700}>
              {index > position ? '·' : numeral(step.digit)}
            </text>
          </g>
        );
      })}
    </>
  );
}

export function Division({ steps, position: wanted, size }: Props): ReactElement {
  const position = clamp(wanted, 0, steps.length - 1);
  const font = fontFor(size);
  const hasTable = size.width > 480;
  const side = Math.min(size.height - font, size.width - (hasTable ? font * 16 : font));
  const left = (size.width - side - (hasTable ? font * 15 : 0)) / 2;

  const step = steps[position];
  const [tauRe = 0, tauIm = 1] = step?.tau ?? [];
  const reach = Math.max(2.6, 1.3 * Math.hypot(...(step?.place ?? [0])) + 1);
  const onScreen = ([re, im]: Point): Point => [
    side / 2 + (re * side) / 2 / reach,
    side / 2 - (im * side) / 2 / reach,
  ];
  const span = range(-2 * Math.ceil(reach), 2 * Math.ceil(reach) + 1);
  const lattice =
    reach > LATTICE_REACH ? [] : cross(span, span, (a, b) => onScreen([a + b * tauRe, b * tauIm]));

  const here = onScreen(step?.place ?? [0, 0]);
  const even = onScreen([(step?.place[0] ?? 0) - (step?.digit ?? 0), step?.place[1] ?? 0]);
  const next = onScreen(steps[position + 1]?.place ?? [0, 0]);
  const turn = Math.hypot(even[0] - side / 2, even[1] - side / 2) * 0.85;
  const named = (at: Point, text: string, tone: string, dy: number): ReactElement => (
    <g className={`named ${tone}`} transform={translate(...at)}>
      <circle r={6} />
      <text
        x={clamp(at[0], font * 3.5, side - font * 3.5) - at[0]}
        y={dy}
        textAnchor="middle"
        fontWeight={700}
        fontSize={font * 1.1}
      >
        {text}
      </text>
    </g>
  );
  const away = (at: Point, other: Point): number => (at[1] <= other[1] ? -font * 0.8 : font * 1.5);
  return (
    <Svg className="maths" title="Division by τ in the complex plane" size={size} fontSize={font}>
      <svg x={left} y={font / 2} width={side} height={side} aria-hidden="true">
        <rect className="track" width={side} height={side} rx={6} />
        <path className="axis" d={`M0 ${side / 2}H${side}M${side / 2} 0V${side}`} />
        <path
          className="lattice"
          d={lattice.map(([x, y]) => `M${x.toFixed(1)} ${y.toFixed(1)}h0`).join('')}
        />
        <text className="muted" x={side - 4} y={side / 2 + font * 1.1} textAnchor="end">
          Re
        </text>
        <text className="muted" x={side / 2 + 4} y={font}>
          Im
        </text>
        <path className="taken" d={`M${here}L${even}`} />
        <path className="turned" d={`M${even}A${turn} ${turn} 0 0 1 ${next}`} />
        {named(next, textOf(steps[position + 1] ?? { a: 0, b: 0 }), 'tone-converter', away(next, here))}
        {named(here, step ? textOf(step) : '', 'tone-adder', -away(next, here) + font * 0.7)}
      </svg>
      {hasTable && (
        <g transform={translate(left + side + font * 1.5, font * 1.6)}>
          <Steps steps={steps} position={position} font={font} rows={Math.floor(side / font / 1.6) - 1} />
        </g>
      )}
    </Svg>
  );
}
