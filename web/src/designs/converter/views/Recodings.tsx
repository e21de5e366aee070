// The same scalar in four number systems, on one scale, with the least significant digit on the right.

import type { ReactElement } from 'react';
import type { Recoding } from '../../../../wasm/core';
import type { Moment } from '../../../run/moment';
import { numeral } from '../../../run/values';
import { classes } from '../../../ui/classes';
import type { Size } from '../../../ui/size';
import { Svg, translate } from '../../../views/Svg';
import '../../../views/digits.css';

const NAMES = 150;
/** With less room than this for each digit, they are drawn as bars. */
const NUMERAL_PITCH = 16;

interface RowProps {
  digits: number[];
  /** How many of them are known yet. The others are faint. */
  made: number;
  /** The left edge of a position. */
  x: (position: number) => number;
  pitch: number;
}

function DigitBars({ digits, made, x, pitch, reach }: RowProps & { reach: number }): ReactElement {
  const width = pitch * 0.85;
  const bars = digits.map((digit, position) =>
    digit === 0 ? '' : `M${x(position)} 0h${width}v${-digit * reach}h${-width}z`,
  );
  return (
    <>
      <line className="axis" x1={x(digits.length - 1)} x2={x(-1)} />
      <path className="bits" d={bars.slice(0, made).join('')} />
      {made < digits.length && <path className="bits" d={bars.slice(made).join('')} opacity={0.22} />}
    </>
  );
}

function DigitNumerals({ digits, made, x, pitch }: RowProps): ReactElement[] {
  return digits.map((digit, position) => (
    <g
      key={String(position)}
      className={classes('digit', digit !== 0 && 'nonzero pending')}
      transform={translate(x(position), 0)}
      opacity={position < made ? 1 : 0.3}
    >
      <rect className="cell" x={1} y={-10} width={pitch - 2} height={20} rx={3} />
      <text className="numeral" x={pitch / 2} y={4} fontSize={pitch > 23 ? 12 : 11} textAnchor="middle">
        {numeral(digit)}
      </text>
    </g>
  ));
}

interface Props {
  moment: Moment;
  recodings: Recoding[];
  size: Size;
}

export function Recodings({ moment: { report, frame }, recodings, size }: Props): ReactElement {
  const longest = Math.max(1, ...recodings.map(({ digits }) => digits.length));
  const pitch = Math.min((size.width - NAMES - 12) / longest, 26);
  const rowHeight = Math.min(size.height / recodings.length, 90);
  const x = (position: number): number => size.width - 10 - (position + 1) * pitch;
  const converted = report.digits.filter(({ ready }) => ready <= frame.cycle).length;
  return (
    <Svg className="recodings" title="Binary, NAF, τNAF and reduced τNAF" size={size}>
      {recodings.map(({ name, digits }, index) => {
        // The last is the converter's own, and is filled in as its digits come out.
        const own = index === recodings.length - 1;
        const row = { digits, x, pitch, made: own ? converted : digits.length };
        return (
          <g
            key={name}
            className={own ? 'tone-converter' : 'tone-memory'}
            transform={translate(0, rowHeight * (index + 0.5))}
          >
            <text x={10} y={-1} fontSize={12} fontWeight={600}>
              {name}
            </text>
            <text className="muted" x={10} y={12} fontSize={11}>
              length {digits.length}, weight {digits.filter(Boolean).length}
            </text>
            {pitch < NUMERAL_PITCH ? (
              <DigitBars {...row} reach={rowHeight * 0.33} />
            ) : (
              <DigitNumerals {...row} />
            )}
          </g>
        );
      })}
    </Svg>
  );
}
