// One element, squared again and again, in both bases.

import type { ReactElement } from 'react';
import { bitsOf, stripPath, superscript, TOY_WIDTH } from '../run/values';
import type { Size } from '../ui/size';
import { FitText } from './marks';
import './field.css';

const TITLES = ['Polynomial basis: the bits scatter', 'Normal basis: the bits rotate'];

export default function Bases({
  squares,
  bits,
  size: { width, height },
}: {
  squares: [string, string][];
  bits: number;
  size: Size;
}): ReactElement {
  const pitch = Math.min((height - 8) / (squares.length + 1.2), 52);
  const font = Math.max(10, Math.min(pitch * 0.45, width / 40));
  const left = font * 3.2;
  const gap = font * 1.2;
  const column = (width - left - gap - 10) / 2;
  const cell = column / bits;
  return (
    <svg
      className="bases"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      fontSize={font}
      textAnchor="middle"
    >
      <title>The x of P and its squares, in polynomial and in normal basis</title>
      <g transform={`translate(${left} ${(height - pitch * (squares.length - 1)) / 2})`}>
        {TITLES.map((title, basis) => (
          <FitText
            key={title}
            text={column < 220 ? (title.split(':')[0] ?? '') : title}
            size={font}
            room={column}
            bold
            x={basis * (column + gap) + column / 2}
            y={-pitch * 0.35}
          />
        ))}
        {squares.map((pair, row) => (
          <g key={String(row)} transform={`translate(0 ${row * pitch})`}>
            <text x={-8} y={pitch / 2 + font * 0.2} textAnchor="end" fontSize={font * 1.15}>
              {row === 0 ? 'x' : `x${superscript(2 ** row)}`}
            </text>
            {pair.map((hex, basis) => (
              <g
                key={String(basis)}
                className={basis === 0 ? 'tone-memory' : 'tone-squarer'}
                transform={`translate(${basis * (column + gap)} 0)`}
              >
                <rect className="track" width={column} height={pitch - 4} />
                <path className="bits" d={stripPath(hex, bits)} transform={`scale(${cell} ${pitch - 4})`} />
                {bits <= TOY_WIDTH &&
                  [...bitsOf(hex, bits)].map((bit, index) => (
                    <text
                      key={String(index)}
                      className={`mono bit-${bit}`}
                      x={(index + 0.5) * cell}
                      y={pitch / 2 + font * 0.2}
                    >
                      {bit}
                    </text>
                  ))}
              </g>
            ))}
          </g>
        ))}
      </g>
    </svg>
  );
}
