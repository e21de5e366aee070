// The digits of k, which drop into their lanes as the converter makes them.

import { range } from 'd3-array';
import type { ReactElement } from 'react';
import { useMemo } from 'react';
import type { Digit, Report } from '../../../../wasm/core';
import type { Moment } from '../../../run/moment';
import { stageAt } from '../../../run/moment';
import { spanEnd } from '../../../run/spans';
import { barShares, numeral } from '../../../run/values';
import { classes } from '../../../ui/classes';
import { translate } from '../../../views/Svg';
import type { Rows } from './Lanes';
import { middleOf } from './Lanes';

/** With less room than this for each digit, they are drawn as bars. */
const NUMERAL_PITCH = 12;
/** The row above processor 0's, where the digits come from. */
export const SOURCE = -1;

function numeralSize(pitch: number): number {
  return Math.max(11, Math.min(pitch * 0.62, 15));
}

/** A digit as a bar up or down, or on a toy as a numeral. It is drawn around the origin. */
function DigitMark({ value, pitch, length }: { value: number; pitch: number; length: number }): ReactElement {
  if (pitch < NUMERAL_PITCH)
    return <rect x={-pitch * 0.5} y={value > 0 ? -length : 0} width={Math.max(pitch, 1.2)} height={length} />;
  return (
    <text y={4.5} fontSize={numeralSize(pitch)} fontWeight={700} textAnchor="middle">
      {numeral(value)}
    </text>
  );
}

/** For each position, the first and the last cycle in which its lane works on that digit alone. */
function usesOf(report: Report): Map<number, { first: number; last: number }> {
  const uses = new Map<number, { first: number; last: number }>();
  for (const spans of report.lanes) {
    for (const [index, { start, digits, routine }] of spans.entries()) {
      if (!digits) continue;
      const [from, to] = digits;
      // With a table, an addition also passes the zeros above its digit.
      const isAddition =
        report.summary.config.width !== 2 && report.program.routines[routine ?? -1]?.id === 'add';
      if (to === from + 1 || isAddition)
        uses.set(from, { first: start, last: spanEnd(report, index, spans) - 1 });
    }
  }
  return uses;
}

/** The positions at which another lane's window begins. */
function bordersOf({ digits, summary }: Report): number[] {
  if (summary.config.split !== 'window') return [];
  return range(1, digits.length).filter((position) => digits[position]?.lane !== digits[position - 1]?.lane);
}

/** The nonzero digits that a lane has been dealt by some cycle. */
export function weightOf({ digits }: Report, lane: number, cycle = Number.POSITIVE_INFINITY): number {
  return digits.filter((digit) => digit.lane === lane && digit.value !== 0 && digit.ready <= cycle).length;
}

interface Props {
  moment: Moment;
  rows: Rows;
  left: number;
  width: number;
}

export function Dealing({ moment: { report, frame }, rows, left, width }: Props): ReactElement {
  const { digits, lanes } = report;
  const pitch = Math.min(width / Math.max(digits.length, 1), 26);
  const asBars = pitch < NUMERAL_PITCH;
  const x = (position: number): number => left + width - (position + 0.5) * pitch;
  // A τNAF has digits of both signs around each lane's axis; bits stand on it.
  const signed = report.summary.digits !== undefined;
  const reach = signed ? rows.height * 0.62 : rows.height;
  const drop = asBars && !signed ? rows.height / 2 : 0;
  const axis = (lane: number): number => middleOf(rows, lane) + drop;
  const halo = Math.min(rows.pitch / 2 - 2, 11);
  const barShare = barShares(digits);
  const uses = useMemo(() => usesOf(report), [report]);

  const draw = ({ value, ready, lane }: Digit, position: number): ReactElement | null => {
    const known = ready <= frame.cycle;
    const use = uses.get(position);
    const stage = use ? stageAt(frame.cycle, use.first, use.last) : 'pending';
    // A ladder works on a 0 as on a 1, so that gets the halo too.
    if (value === 0 && !signed && stage === 'active') {
      return (
        <g key={position} className="dealt">
          <circle cx={x(position)} cy={middleOf(rows, lane)} r={halo} />
        </g>
      );
    }
    if (value === 0) {
      if (!known || asBars) return null;
      return (
        <text
          key={position}
          className="muted"
          x={x(position)}
          y={axis(SOURCE) + 4.5}
          fontSize={numeralSize(pitch)}
          textAnchor="middle"
        >
          0
        </text>
      );
    }
    // One copy stays at the source. The other is moved by a style, so that it is seen to fall.
    const mark = <DigitMark value={value} pitch={pitch} length={reach * barShare(value)} />;
    const fall = known ? axis(lane) - axis(SOURCE) : 0;
    return (
      <g key={position} transform={translate(x(position), axis(SOURCE))} opacity={known ? 1 : 0}>
        <g className="dealt source">{mark}</g>
        <g
          className={classes('dealt', stage)}
          data-lane={known ? lane : undefined}
          style={{ transform: `translateY(${fall}px)` }}
        >
          {stage === 'active' && <circle cy={-drop} r={halo} />}
          {mark}
        </g>
      </g>
    );
  };

  return (
    <g className="inert tone-converter">
      {asBars &&
        range(SOURCE, lanes.length).map((lane) => (
          <line
            key={lane}
            className="axis"
            x1={x(digits.length - 0.5)}
            x2={x(-0.5)}
            y1={axis(lane)}
            y2={axis(lane)}
          />
        ))}
      {bordersOf(report).map((position) => (
        <line
          key={position}
          className="border"
          x1={x(position - 0.5)}
          x2={x(position - 0.5)}
          y1={rows.top - rows.pitch}
          y2={rows.top + rows.pitch * lanes.length}
        />
      ))}
      {digits.map(draw)}
      {range(lanes.length).map((lane) => (
        <text
          key={lane}
          data-weight={lane}
          x={left + width + 24}
          y={middleOf(rows, lane) + 4}
          fontSize={12}
          fontWeight={600}
          textAnchor="end"
        >
          {weightOf(report, lane, frame.cycle)}
        </text>
      ))}
    </g>
  );
}
