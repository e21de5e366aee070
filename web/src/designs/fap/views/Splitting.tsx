// One scalar on several processors. On the left its digits drop into their lanes as the converter makes them;
// on the right the lanes advance together, and their points merge.

import type { ReactElement } from 'react';
import type { Report, Span } from '../../../../wasm/core';
import { spanEnd } from '../../../run/spans';
import type { Moment } from '../../../state/moment';
import type { Size } from '../../../ui/size';
import { classes } from '../../../views/marks';
import { LaneNames, LaneTimes, middleOf, type Rows } from './Lanes';

const NAMES = 58;
const CAPTION = 16;
const NUMERAL_PITCH = 12;
/** A narrower view scrolls. */
const NARROWEST = 700;

/** The lane that is last to finish its own part, unless all take equally long. */
function slowestOf(report: Report): number | undefined {
  const ends = report.lanes.map((spans) =>
    spanEnd(
      report,
      spans.findLastIndex(({ phase }) => phase === 'affine' || phase === 'load'),
      spans,
    ),
  );
  return Math.min(...ends) < Math.max(...ends) ? ends.indexOf(Math.max(...ends)) : undefined;
}

/** A digit as a bar up or down, or on a toy as a numeral. It is drawn around the origin. */
function DigitMark({ value, pitch, reach }: { value: number; pitch: number; reach: number }): ReactElement {
  if (pitch < NUMERAL_PITCH)
    return <rect x={-pitch * 0.5} y={value > 0 ? -reach : 0} width={Math.max(pitch, 1.2)} height={reach} />;
  return (
    <text y={4.5} fontSize={Math.min(pitch * 0.62, 15)} fontWeight={700} textAnchor="middle">
      {value > 0 ? '1' : '−1'}
    </text>
  );
}

function Dealing({
  moment: { report, frame },
  rows,
  width,
}: {
  moment: Moment;
  rows: Rows;
  width: number;
}): ReactElement {
  const { digits, lanes, summary } = report;
  const pitch = Math.min(width / Math.max(digits.length, 1), 26);
  const x = (position: number): number => NAMES + width - (position + 0.5) * pitch;
  // A τNAF has digits of both signs around each lane's axis; bits stand on it.
  const [reach, drop] = summary.digits
    ? [rows.height * 0.62, 0]
    : [rows.height, pitch < NUMERAL_PITCH ? rows.height / 2 : 0];
  const axis = (lane: number): number => middleOf(rows, lane) + drop;
  const halo = Math.min(rows.pitch / 2 - 2, 11);
  const used = new Map<number, Span & { end: number }>();
  for (const spans of lanes) {
    spans.forEach((span, index) => {
      if (span.digits?.[0] !== undefined && span.digits[1] === span.digits[0] + 1)
        used.set(span.digits[0], { ...span, end: spanEnd(report, index, spans) });
    });
  }
  const windows = digits.flatMap(({ lane }, position) =>
    summary.config.split === 'window' && position > 0 && lane !== digits[position - 1]?.lane
      ? [position]
      : [],
  );

  return (
    <g className="inert tone-converter">
      {pitch < NUMERAL_PITCH &&
        [-1, ...lanes.keys()].map((lane) => (
          <line
            key={lane}
            className="axis"
            x1={x(digits.length - 0.5)}
            x2={x(-0.5)}
            y1={axis(lane)}
            y2={axis(lane)}
          />
        ))}
      {windows.map((position) => (
        <line
          key={position}
          className="border"
          x1={x(position - 0.5)}
          x2={x(position - 0.5)}
          y1={rows.top - rows.pitch}
          y2={rows.top + rows.pitch * lanes.length}
        />
      ))}
      {digits.map(({ value, ready, lane }, position) => {
        const known = ready <= frame.cycle;
        const span = used.get(position);
        const stage =
          !span || frame.cycle < span.start ? 'waiting' : frame.cycle < span.end ? 'active' : 'done';
        if (value === 0 && !summary.digits && stage === 'active') {
          return (
            <g key={String(position)} className="dealt">
              <circle cx={x(position)} cy={middleOf(rows, lane)} r={halo} />
            </g>
          );
        }
        if (value === 0) {
          return known && pitch >= NUMERAL_PITCH ? (
            <text
              key={String(position)}
              className="muted"
              x={x(position)}
              y={axis(-1) + 4.5}
              fontSize={Math.min(pitch * 0.62, 15)}
              textAnchor="middle"
            >
              0
            </text>
          ) : null;
        }
        return (
          <g
            key={String(position)}
            transform={`translate(${x(position)} ${axis(-1)})`}
            opacity={known ? 1 : 0}
          >
            <g className="dealt source">
              <DigitMark value={value} pitch={pitch} reach={reach} />
            </g>
            <g
              className={classes('dealt', stage)}
              data-lane={known ? lane : undefined}
              style={{ transform: `translateY(${known ? axis(lane) - axis(-1) : 0}px)` }}
            >
              {stage === 'active' && <circle cy={-drop} r={halo} />}
              <DigitMark value={value} pitch={pitch} reach={reach} />
            </g>
          </g>
        );
      })}
      {lanes.map((_, lane) => (
        <text
          key={String(lane)}
          data-weight={lane}
          x={NAMES + width + 24}
          y={middleOf(rows, lane) + 4}
          fontSize={12}
          fontWeight={600}
          textAnchor="end"
        >
          {
            digits.filter((digit) => digit.lane === lane && digit.value !== 0 && digit.ready <= frame.cycle)
              .length
          }
        </text>
      ))}
    </g>
  );
}

export function Splitting({ moment, size }: { moment: Moment; size: Size }): ReactElement {
  const { report, frame } = moment;
  const width = Math.max(size.width, NARROWEST);
  const height = size.height - (size.width < NARROWEST ? 12 : 0);
  const pitch = Math.min((height - CAPTION - 16) / (report.lanes.length + 1), 74);
  const rows = { top: CAPTION + pitch, pitch, height: Math.min(pitch * 0.58, 26) };
  const digitsWidth = (width - NAMES - 100) * 0.53;
  const left = NAMES + digitsWidth + 38;
  const slowest = slowestOf(report);
  const merges = report.lanes.flatMap((spans, lane) =>
    spans.flatMap(({ peer, start }, index) =>
      peer !== undefined && spans[index - 1]?.peer !== peer ? [{ lane, peer, start }] : [],
    ),
  );
  return (
    <div className="scroller">
      <svg className="lanes" width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
        <title>The scalar split over the processors</title>
        <LaneNames report={report} rows={rows} width={width} />
        <g fontSize={10.5}>
          <text className="muted" x={NAMES} y={11}>
            {report.summary.digits
              ? 'digits leave the converter from the right, and drop into a lane'
              : 'the bits of k, in windows'}
          </text>
          <text className="muted" x={left} y={rows.top - 6}>
            each lane's work; arrows carry its point to the next addition
          </text>
          <text x={11} y={middleOf(rows, -1) + 4} fontSize={11.5} fontWeight={600}>
            {report.summary.digits ? 'τNAF' : 'k'}
          </text>
          {slowest !== undefined && (
            <text
              className="slowest"
              data-slowest={slowest}
              x={width - 10}
              y={middleOf(rows, slowest) + 4}
              fontWeight={700}
              textAnchor="end"
            >
              slowest
            </text>
          )}
        </g>
        <Dealing moment={moment} rows={rows} width={digitsWidth} />
        <LaneTimes moment={moment} rows={rows} left={left} width={width - left - 62} axis={rows.top}>
          {(x) =>
            merges.map(({ lane, peer, start }) => {
              const from = x(report.lanes[peer]?.at(-1)?.start ?? start);
              const to = x(start) + 5;
              const tip = middleOf(rows, lane) + rows.height / 2;
              return (
                <path
                  key={peer}
                  className={classes('merge', start > frame.cycle && 'coming')}
                  d={`M${from} ${middleOf(rows, peer)}H${to}V${tip}m-3.5 5l3.5 -5l3.5 5`}
                />
              );
            })
          }
        </LaneTimes>
      </svg>
    </div>
  );
}
