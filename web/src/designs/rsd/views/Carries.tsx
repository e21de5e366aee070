// One addition twice: in signed digits, where a carry goes one place, and in binary, where it ripples.

import type { ReactElement } from 'react';
import type { Addition } from '../../../../wasm/core';
import type { Size } from '../../../ui/size';
import { classes, FitText } from '../../../views/marks';

const NUMERALS: Record<string, string> = { P: '1', Z: '0', N: '1', ' ': '\u00a0' };

interface Sum {
  title: string;
  /** Each row's name and its digits. The last is the result. */
  rows: [string, string][];
  /** The carries to draw, each from one position to another, in the row of that index. */
  hops: [number, number][];
  hopRow: number;
}

interface Frame {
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
  sum: { title, rows, hops, hopRow },
  frame: { width, pitch, positions, font },
}: {
  sum: Sum;
  frame: Frame;
}): ReactElement {
  const left = font * 4.4;
  const cell = (width - left - 8) / positions.length;
  const highest = positions[0] ?? 0;
  const lowest = positions.at(-1) ?? 0;
  const x = (position: number): number =>
    left + (highest - Math.max(lowest - 0.5, Math.min(position, highest + 0.5)) + 0.5) * cell;
  const y = (row: number): number => pitch * (row + 1.65);
  return (
    <>
      <FitText text={title} size={font} room={width - 12} bold x={6} y={pitch * 0.7} />
      {rows.map(([name, digits], row) => (
        <g key={name} transform={`translate(0 ${y(row)})`} data-row={name}>
          {row === rows.length - 1 && <path className="rule" d={`M${left} ${-pitch / 2}H${width - 8}`} />}
          <text className="muted" x={left - 5} y={font * 0.35} textAnchor="end">
            {name}
          </text>
          <Numerals
            digits={positions.map((position) => [digits.at(-1 - position) ?? '0', x(position)])}
            font={font}
            zeros={row !== hopRow}
          />
        </g>
      ))}
      <path
        className="hop"
        d={hops
          .filter(([from, to]) => to >= lowest && from < highest)
          .map(([from, to]) => `M${x(from) - 2} ${y(hopRow) + font * 0.62}H${x(to) + 1}m3 -2.5l-3 2.5l3 2.5`)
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
            fontSize={font * 0.8}
            textAnchor="middle"
          >
            {position}
          </text>
        ))}
    </>
  );
}

export function Carries({
  addition: { digits, bits, chain },
  size: { width, height },
}: {
  addition: Addition;
  size: Size;
}): ReactElement {
  const stacked = height > width * 0.4;
  const room = stacked ? { width, height: height / 2 } : { width: width / 2, height };
  const pitch = Math.min(room.height / 7.3, 38);
  const font = Math.max(10, Math.min(pitch * 0.55, room.width / 30));
  const [a, b, interim, carries, sum] = digits;
  const shown = Math.min(a.length, Math.floor((room.width - font * 4.4 - 8) / (font * 1.3)));
  const lowest = Math.max(0, Math.min(Math.round((chain[0] + chain[1] - shown + 1) / 2), a.length - shown));
  const frame = {
    width: room.width,
    pitch,
    font,
    positions: Array.from({ length: shown }, (_, index) => lowest + shown - 1 - index),
  };
  const length = chain[1] - chain[0];
  const sums: Sum[] = [
    {
      title: 'Signed digits: every carry goes 1 place',
      rows: [
        ['a', a],
        ['b', b],
        ['interim', interim],
        ['carry', carries],
        ['sum', sum],
      ],
      hops: frame.positions
        .filter((position) => carries.at(-1 - position) !== 'Z')
        .map((position) => [position - 1, position]),
      hopRow: 3,
    },
    {
      title:
        length === 0
          ? 'Binary: these operands make no carry'
          : `Binary: the longest carry goes ${length} ${length === 1 ? 'place' : 'places'}`,
      rows: [
        ['a', bits[0]],
        ['b', bits[1]],
        ['', ' '.repeat(a.length)],
        ['carry', bits[2]],
        ['sum', bits[3]],
      ],
      hops: length === 0 ? [] : [chain],
      hopRow: 3,
    },
  ];
  return (
    <svg
      className="carries tone-adder"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      fontSize={font}
    >
      <title>The same sum in signed digits and in two's complement. A bar marks the digit −1</title>
      {sums.map((own, index) => (
        <g
          key={String(index)}
          transform={`translate(${stacked ? 0 : index * room.width} ${(stacked ? index * room.height : 0) + (room.height - pitch * 7.1) / 2})`}
        >
          <Columns sum={own} frame={frame} />
        </g>
      ))}
    </svg>
  );
}
