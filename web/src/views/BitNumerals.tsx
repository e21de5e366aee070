import type { ReactElement } from 'react';
import { bitsOf } from '../run/values';

interface Props {
  hex: string;
  width: number;
  /** The room of one bit. */
  cell: number;
  y: number;
  fontSize?: number;
}

/** A value's bits as numerals, to stand on its strip. */
export function BitNumerals({ hex, width, cell, y, fontSize }: Props): ReactElement[] {
  return [...bitsOf(hex, width)].map((bit, index) => (
    <text
      key={String(index)}
      className={`mono bit-${bit}`}
      x={(index + 0.5) * cell}
      y={y}
      fontSize={fontSize}
      textAnchor="middle"
    >
      {bit}
    </text>
  ));
}
