// One element, squared again and again, in both bases.

import type { ReactElement } from 'react';
import { superscript, TOY_WIDTH } from '../run/values';
import type { Size } from '../ui/size';
import { BitNumerals } from './BitNumerals';
import { FitText } from './FitText';
import { Svg, translate } from './Svg';
import { stripPath } from './strips';
import './field.css';

const BASES = [
  { name: 'Polynomial basis', effect: 'the bits scatter', tone: 'tone-memory' },
  { name: 'Normal basis', effect: 'the bits rotate', tone: 'tone-squarer' },
];

interface Props {
  /** Each power in hex, in the order of `BASES`. */
  squares: [string, string][];
  bits: number;
  size: Size;
}

export function Bases({ squares, bits, size }: Props): ReactElement {
  const pitch = Math.min((size.height - 8) / (squares.length + 1.2), 52);
  const font = Math.max(11, Math.min(pitch * 0.45, size.width / 40));
  const left = font * 3.2;
  const top = (size.height - pitch * (squares.length - 1)) / 2;
  const gap = font * 1.2;
  const column = (size.width - left - gap - 10) / 2;
  const cell = column / bits;
  const baseline = pitch / 2 + font * 0.2;
  return (
    <Svg
      className="bases"
      title="The x of P and its squares, in polynomial and in normal basis"
      size={size}
      fontSize={font}
      textAnchor="middle"
    >
      <g transform={translate(left, top)}>
        {BASES.map(({ name, effect }, basis) => (
          <FitText
            key={name}
            text={column < 220 ? name : `${name}: ${effect}`}
            size={font}
            room={column}
            bold
            x={basis * (column + gap) + column / 2}
            y={-pitch * 0.35}
          />
        ))}
        {squares.map((pair, row) => (
          <g key={String(row)} transform={translate(0, row * pitch)}>
            <text x={-8} y={baseline} textAnchor="end" fontSize={font * 1.15}>
              {row === 0 ? 'x' : `x${superscript(2 ** row)}`}
            </text>
            {pair.map((hex, basis) => (
              <g
                key={String(basis)}
                className={BASES[basis]?.tone}
                transform={translate(basis * (column + gap), 0)}
              >
                <rect className="track" width={column} height={pitch - 4} />
                <path className="bits" d={stripPath(hex, bits)} transform={`scale(${cell} ${pitch - 4})`} />
                {bits <= TOY_WIDTH && <BitNumerals hex={hex} width={bits} cell={cell} y={baseline} />}
              </g>
            ))}
          </g>
        ))}
      </g>
    </Svg>
  );
}
