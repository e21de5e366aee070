// A fault's spread: a row for each word and unit, and across it the cycles. The darker, the more of its bits are wrong.

import { scaleLinear } from 'd3-scale';
import type { MouseEvent, ReactElement } from 'react';
import { count } from '../../../shared/format';
import { clamp } from '../../../shared/numbers';
import type { Spread, SpreadRow } from '../../../wasm/core';
import type { Size } from '../../ui/size';
import { FitText } from '../FitText';
import { baselineAt, Svg, translate } from '../Svg';
import { Ticks } from '../Ticks';
import './sidechannel.css';

const MARGIN = { left: 116, right: 44, top: 18, bottom: 36 };
const FONT = 11;

interface Props {
  spread: Spread;
  /** The chosen one of its cycles, by its index. */
  column: number;
  size: Size;
  onPick: (column: number) => void;
}

function firstWrong({ wrong }: SpreadRow): number {
  return wrong.findIndex((bits) => bits > 0);
}

export function SpreadMap({ spread: { cycles, rows }, column, size, onPick }: Props): ReactElement {
  const right = size.width - MARGIN.right;
  const room = size.height - MARGIN.top - MARGIN.bottom;
  // In the order in which the fault reaches them. If there are too many to read, the last are left out.
  const reached = rows
    .filter((row) => firstWrong(row) >= 0)
    .sort((one, other) => firstWrong(one) - firstWrong(other));
  const shown = reached.slice(0, Math.max(1, Math.floor(room / FONT)));
  const pitch = Math.min(30, room / Math.max(1, shown.length));
  const bottom = MARGIN.top + pitch * Math.max(1, shown.length);

  const [first = 0, second = first + 1] = cycles;
  const x = scaleLinear([first, first + cycles.length * (second - first)], [MARGIN.left, right]);
  const width = (right - MARGIN.left) / cycles.length;
  const pick = ({ clientX, currentTarget }: MouseEvent): void => {
    const at = clientX - currentTarget.getBoundingClientRect().left - MARGIN.left;
    onPick(clamp(Math.floor(at / width), 0, cycles.length - 1));
  };

  return (
    <Svg
      className="plot spread"
      title="The wrong bits in each cycle"
      size={size}
      fontSize={FONT}
      onClick={pick}
    >
      <text x={size.width - 2} y={MARGIN.top - 6} textAnchor="end">
        Wrong bits
      </text>
      {shown.map(({ title, block, bits, wrong }, row) => (
        <g key={block + title} transform={translate(0, MARGIN.top + row * pitch)}>
          <FitText
            text={title}
            size={FONT}
            room={MARGIN.left - 8}
            x={MARGIN.left - 6}
            y={baselineAt(pitch / 2, FONT)}
            textAnchor="end"
          />
          <rect className="sound" x={MARGIN.left} width={right - MARGIN.left} height={pitch - 1} />
          {wrong.map(
            (wrongBits, place) =>
              wrongBits > 0 && (
                // Two words that have nothing to do with each other differ in half of their bits.
                <rect
                  key={String(place)}
                  className="beyond"
                  x={MARGIN.left + place * width}
                  width={width}
                  height={pitch - 1}
                  opacity={Math.min(1, 0.25 + (1.5 * wrongBits) / bits)}
                />
              ),
          )}
          <text x={size.width - 2} y={baselineAt(pitch / 2, FONT)} textAnchor="end">
            {count(wrong[column] ?? 0)}
          </text>
        </g>
      ))}
      <g textAnchor="middle">
        <Ticks
          side="bottom"
          at={bottom}
          scale={x}
          values={x.ticks((right - MARGIN.left) / 80).filter(Number.isInteger)}
          format={count}
          gap={5}
        />
        <text x={(MARGIN.left + right) / 2} y={bottom + 31}>
          {shown.length < reached.length
            ? `Cycle (${reached.length - shown.length} later rows have no room)`
            : 'Cycle'}
        </text>
      </g>
      <path className="cursor" d={`M${MARGIN.left + (column + 0.5) * width} ${MARGIN.top - 4}V${bottom}`} />
    </Svg>
  );
}
