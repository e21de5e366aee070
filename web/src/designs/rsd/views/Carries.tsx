// One addition twice: in signed digits, where a carry goes one place, and in binary, where it ripples.

import { range } from 'd3-array';
import type { ReactElement } from 'react';
import { amount } from '../../../../shared/format';
import { clamp } from '../../../../shared/numbers';
import type { Addition } from '../../../../wasm/core';
import { classes } from '../../../ui/classes';
import type { Size } from '../../../ui/size';
import { FitText } from '../../../views/FitText';
import { Svg, translate } from '../../../views/Svg';

const NUMERALS: Record<string, string> = { P: '1', Z: '0', N: '1', ' ': '\u00a0' };
const CARRY_ROW = 3;

interface Sum {
  title: string;
  /** Each row's name and its digits. The last is the result. */
  rows: [string, string][];
  /** The carries to draw, each from one position to another. */
  hops: [number, number][];
}

interface Excerpt {
  width: number;
  pitch: number;
  /** The positions shown, the highest first. */
  positions: number[];
  font: number;
}

/** A row of digits, each with its x. */
function Numerals({
  digits,
  font,
  zeros,
}: {
  digits: [string, number][];
  font: number;
  zeros: boolean;
}): ReactElement {
  const bars = digits.map(([digit, x]) =>
    digit === 'N' ? `M${x - font * 0.3} ${-font * 0.56}h${font * 0.6}` : '',
  );
  return (
    <g className="numerals">
      <text className="mono" x={digits.map(([, x]) => x).join(' ')} y={font * 0.35} textAnchor="middle">
        {digits.map(([digit], place) => {
          const zero = digit === '0' || digit === 'Z';
          return (
            <tspan key={String(place)} className={classes(zero && 'zero', digit === 'N' && 'negative')}>
              {NUMERALS[zero && !zeros ? ' ' : digit] ?? digit}
            </tspan>
          );
        })}
      </text>
      <path d={bars.join('')} />
    </g>
  );
}

function Columns({
  sum: { title, rows, hops },
  excerpt: { width, pitch, positions, font },
}: {
  sum: Sum;
  excerpt: Excerpt;
}): ReactElement {
  const left = font * 4.4;
  const cell = (width - left - 8) / positions.length;
  const highest = positions[0] ?? 0;
  const lowest = positions.at(-1) ?? 0;
  // A carry that comes from out of sight, or goes there, stops at the edge.
  const x = (position: number): number =>
    left + (highest + 0.5 - clamp(position, lowest - 0.5, highest + 0.5)) * cell;
  const y = (row: number): number => pitch * (row + 1.65);
  return (
    <>
      <FitText text={title} size={font} room={width - 12} bold x={6} y={pitch * 0.7} />
      {rows.map(([name, digits], row) => (
        <g key={name} transform={translate(0, y(row))} data-row={name}>
          {row === rows.length - 1 && <path className="rule" d={`M${left} ${-pitch / 2}H${width - 8}`} />}
          <text className="muted" x={left - 5} y={font * 0.35} textAnchor="end">
            {name}
          </text>
          <Numerals
            digits={positions.map((position) => [digits.at(-1 - position) ?? '0', x(position)])}
            font={font}
            zeros={row !== CARRY_ROW}
          />
        </g>
      ))}
      <path
        className="hop"
        d={hops
          .filter(([from, to]) => to >= lowest && from < highest)
          .map(
            ([from, to]) => `M${x(from) - 2} ${y(CARRY_ROW) + font * 0.62}H${x(to) + 1}m3 -2.5l-3 2.5l3 2.5`,
          )
          .join('')}
      />
      {positions
        .filter((position) => position % 5 === 0)
        .map((position, index) => (
          <text
            key={String(index)}
            className="muted"
            x={x(position)}
            y={y(rows.length) + font * 0.1}
            fontSize={Math.max(11, font * 0.8)}
            textAnchor="middle"
          >
            {position}
          </text>
        ))}
    </>
  );
}

function signedSum({ digits }: Addition, positions: number[]): Sum {
  const [a, b, interim, carries, total] = digits;
  const carried = positions.filter((position) => carries.at(-1 - position) !== 'Z');
  return {
    title: 'Signed digits: every carry goes 1 place',
    rows: [
      ['a', a],
      ['b', b],
      ['interim', interim],
      ['carry', carries],
      ['sum', total],
    ],
    hops: carried.map((position) => [position - 1, position]),
  };
}

function binarySum({ digits, bits, chain }: Addition): Sum {
  const [a, b, carries, total] = bits;
  const [from, to] = chain;
  const hasCarry = to > from;
  // Binary has no interim sum. A blank row keeps the two level with each other.
  const blank = ' '.repeat(digits[0].length);
  return {
    title: hasCarry
      ? `Binary: the longest carry goes ${amount(to - from, 'place')}`
      : 'Binary: these operands make no carry',
    rows: [
      ['a', a],
      ['b', b],
      ['', blank],
      ['carry', carries],
      ['sum', total],
    ],
    hops: hasCarry ? [chain] : [],
  };
}

export function Carries({ addition, size }: { addition: Addition; size: Size }): ReactElement {
  const { width, height } = size;
  const stacked = height > width * 0.4;
  const room = stacked ? { width, height: height / 2 } : { width: width / 2, height };
  const pitch = Math.min(room.height / 7.3, 38);
  const font = Math.max(11, Math.min(pitch * 0.55, room.width / 30));
  const top = (room.height - pitch * 7.1) / 2;
  const placeOf = (index: number): string =>
    stacked ? translate(0, index * room.height + top) : translate(index * room.width, top);

  // As many positions as fit, around the longest binary carry.
  const length = addition.digits[0].length;
  const shown = Math.min(length, Math.floor((room.width - font * 4.4 - 8) / (font * 1.3)));
  const [from, to] = addition.chain;
  const lowest = clamp(Math.round((from + to - shown + 1) / 2), 0, length - shown);
  const positions = range(lowest, lowest + shown).reverse();
  const excerpt = { width: room.width, pitch, font, positions };
  const sums = [signedSum(addition, positions), binarySum(addition)];
  return (
    <Svg
      className="carries tone-adder"
      title="The same sum in signed digits and in two's complement. A bar marks the digit −1"
      size={size}
      fontSize={font}
    >
      {sums.map((own, index) => (
        <g key={String(index)} transform={placeOf(index)}>
          <Columns sum={own} excerpt={excerpt} />
        </g>
      ))}
    </Svg>
  );
}
