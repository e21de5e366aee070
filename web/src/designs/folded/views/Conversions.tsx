// The data conversion and its inverse, on this run's own values.

import type { ReactElement } from 'react';
import { clamp } from '../../../../shared/numbers';
import type { FoldedDetails } from '../../../../wasm/core';
import { superscript } from '../../../run/values';
import { classes } from '../../../ui/classes';
import type { Size } from '../../../ui/size';
import { FitText } from '../../../views/FitText';
import { Svg, translate } from '../../../views/Svg';
import { stripPath } from '../../../views/strips';
import { GLYPH, valueText } from './text';

interface Props {
  details: FoldedDetails;
  size: Size;
}

/** Multiplying or dividing by a power of x, in words. */
function stepText(verb: '×' | '÷', power: number, rest = ''): string {
  return power === 0 ? 'as it is' : `${verb} x${superscript(power)}${rest}`;
}

export function Conversions({ details: { conversions, degree, twist, shift }, size }: Props): ReactElement {
  const { width, height } = size;
  const capacity = degree + shift;
  const pitch = Math.min((height - 4) / conversions.length, 110);
  const font = clamp(pitch * 0.24, 11, width / 60);
  const left = font * 5;
  const gap = Math.min(font * 8, (width - left) * 0.15);
  const box = (width - left - 2 * gap - 10) / 3;
  const tall = Math.min(pitch - 6, font * 3.4);
  const top = (height - pitch * conversions.length) / 2;
  const stepsOf = (back: boolean): string[] => [
    stepText(back ? '×' : '÷', twist, ' mod f'),
    stepText(back ? '÷' : '×', shift),
  ];
  return (
    <Svg
      className="conversions"
      title="Values on their way into the multiplier's form, and back"
      size={size}
      fontSize={font}
      textAnchor="middle"
    >
      {conversions.map(({ name, back, values }, row) => (
        <g
          key={name}
          transform={translate(left, top + row * pitch + (pitch - tall) / 2)}
          data-conversion={name}
        >
          <text x={-8} y={tall / 2 - 1} textAnchor="end" fontWeight={600}>
            {name}
          </text>
          <text className="muted" x={-8} y={tall / 2 + font} textAnchor="end">
            {back ? 'back' : 'in'}
          </text>
          {values.map((hex, column) => {
            // The field's bits stand at the top of a register, or at its bottom.
            const raised = back ? column < 2 : column === 2;
            const strip = box - 8;
            const converted = column === (back ? 0 : 2);
            // Of a long value at the bottom, the leading zeros are left out.
            const own = !raised && capacity > 20 ? hex.slice(-Math.ceil(degree / 4)) : hex;
            return (
              <g
                key={String(column)}
                className={classes('operation done', converted ? 'tone-converter' : 'tone-memory')}
                transform={translate(column * (box + gap), 0)}
              >
                <rect className="body" width={box} height={tall} rx={4} />
                <text className="mono value" x={box / 2} y={tall * 0.3 + font * 0.35}>
                  {valueText(own, capacity, strip / (font * GLYPH))}
                </text>
                <g transform={`translate(4 ${tall * 0.6}) scale(${strip / capacity} ${tall * 0.3})`}>
                  <rect className="field" x={raised ? 0 : shift} width={degree} height={1} />
                  <path className="bits" d={stripPath(hex, capacity)} />
                </g>
              </g>
            );
          })}
          {stepsOf(back).map((text, column) => (
            <g key={String(column)} transform={translate(box + column * (box + gap), tall * 0.66)}>
              <FitText text={text} size={font} room={gap - 4} x={gap / 2} y={-6} />
              <path className="arrow" d={`M4 0H${gap - 4}m-5 -3.5l5 3.5l-5 3.5`} />
            </g>
          ))}
        </g>
      ))}
    </Svg>
  );
}
