// An addition chain climbing to the inverse. Each row is an exponent in binary: squarings push its ones to the left, and a
// product fills the zeros that they leave.

import type { ReactElement } from 'react';
import { clamp } from '../../../shared/numbers';
import type { Rung } from '../../../wasm/core';
import { stageAt } from '../../run/moment';
import { superscript } from '../../run/values';
import type { Size } from '../../ui/size';
import { FitText } from '../FitText';
import { baselineAt, Svg, translate } from '../Svg';
import { fontFor } from './Plane';

interface Row {
  text: string;
  /** The bits of its exponent, from the left: those that were moved, and those that are new. */
  moved: number;
  filled: number;
  /** What the new ones are. */
  bit: 0 | 1;
  start: number;
  end: number;
}

function rowsOf(rungs: Rung[]): Row[] {
  const first: Row = { text: 'β1 = z', moved: 0, filled: 1, bit: 1, start: -1, end: -1 };
  const climbing = rungs.map(({ ones, start, end }, index): Row => {
    const moved = rungs[index - 1]?.ones ?? 1;
    const filled = ones - moved;
    const power = filled === 1 ? '²' : `^2${superscript(filled)}`;
    return { text: `β${ones} = β${moved}${power} · β${filled}`, moved, filled, bit: 1, start, end };
  });
  const { ones = 1, end = 0 } = rungs.at(-1) ?? {};
  return [
    first,
    ...climbing,
    { text: `1/z = β${ones}²`, moved: ones, filled: 1, bit: 0, start: end + 1, end: end + 1 },
  ];
}

interface Props {
  rungs: Rung[];
  cycle: number;
  size: Size;
  onSeek: (cycle: number) => void;
}

export function Chain({ rungs, cycle, size, onSeek }: Props): ReactElement {
  const rows = rowsOf(rungs);
  const pitch = Math.min((size.height - 28) / rows.length, 96);
  const font = clamp(pitch * 0.55, 12, fontFor({ width: size.width / 1.2, height: 600 }));
  const left = Math.min(font * 13.5, size.width * 0.48);
  const degree = (rungs.at(-1)?.ones ?? 1) + 1;
  const cell = Math.min((size.width - left - font) / degree, pitch * 1.2);
  const right = left + cell * degree;
  const height = Math.min(pitch * 0.78, font * 3);
  return (
    <Svg className="maths chain" title="The addition chain of the inversion" size={size} fontSize={font}>
      <text className="muted" x={right} y={font * 1.1} textAnchor="end">
        The exponent of z, in binary
      </text>
      {rows.map(({ text, moved, filled, bit, start, end }, row) => {
        const stage = stageAt(cycle, start, end);
        const from = right - (moved + filled) * cell;
        const digits = '1'.repeat(moved) + String(bit).repeat(filled);
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: the transport does the same from the keyboard.
          <g
            key={text}
            className={`rung seeks ${stage}`}
            transform={translate(0, 26 + (rows.length - 1 - row) * pitch)}
            onClick={() => onSeek(Math.max(start, rungs[0]?.start ?? 0))}
          >
            <FitText
              text={text}
              size={font}
              room={left - font * 1.2}
              bold={stage === 'active'}
              x={font * 0.8}
              y={baselineAt(height / 2, font)}
            />
            <rect className="tone-squarer" x={from} width={moved * cell} height={height} />
            <rect
              className={bit ? 'tone-multiplier' : 'tone-memory'}
              x={from + moved * cell}
              width={filled * cell}
              height={height}
            />
            {cell > font &&
              [...digits].map((digit, index) => (
                <text
                  key={String(index)}
                  className="mono digit"
                  x={from + (index + 0.5) * cell}
                  y={baselineAt(height / 2, font)}
                  textAnchor="middle"
                >
                  {digit}
                </text>
              ))}
          </g>
        );
      })}
    </Svg>
  );
}
