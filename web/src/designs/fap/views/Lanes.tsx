// What the splitting and the jobs view share: a row for each processor, and its work over time.

import { type ScaleLinear, scaleLinear } from 'd3-scale';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { count } from '../../../../shared/format';
import type { Report } from '../../../../wasm/core';
import { spanEnd } from '../../../run/spans';
import { followLane } from '../../../state/actions';
import type { Moment } from '../../../state/moment';
import { seek } from '../../../state/player';
import { classes, pressable } from '../../../views/marks';

export interface Rows {
  /** The top of processor 0's row. */
  top: number;
  pitch: number;
  /** The height of a bar. */
  height: number;
}

export function middleOf({ top, pitch }: Rows, lane: number): number {
  return top + pitch * (lane + 0.5);
}

/** Each row's name, which is also the button that makes the other views follow that processor. */
export function LaneNames({
  report,
  rows,
  width,
}: {
  report: Report;
  rows: Rows;
  width: number;
}): ReactElement {
  return (
    <>
      {report.lanes.map((_, lane) => (
        <g
          key={String(lane)}
          className={classes('lane', lane === report.lane && 'followed')}
          {...pressable(`Follow processor ${lane}`, lane === report.lane, () => followLane(lane))}
        >
          <rect
            className="band"
            x={4}
            y={rows.top + rows.pitch * lane + 1}
            width={width - 8}
            height={rows.pitch - 2}
            rx={4}
          />
          <text x={11} y={middleOf(rows, lane) + 4} fontSize={11.5} fontWeight={600}>
            FAP {lane}
          </text>
        </g>
      ))}
    </>
  );
}

interface TimeProps {
  moment: Moment;
  rows: Rows;
  left: number;
  width: number;
  /** The top of the time axis. */
  axis: number;
  children: (x: ScaleLinear<number, number>) => ReactNode;
}

/** The processors' spans: solid up to the cursor, and faint beyond it. */
export function LaneTimes({
  moment: { report, frame },
  rows,
  left,
  width,
  axis,
  children,
}: TimeProps): ReactElement {
  const { top, pitch, height } = rows;
  const x = useMemo(() => scaleLinear([0, report.last + 1], [0, width]), [report, width]);
  const bars = useMemo(
    () =>
      report.lanes.flatMap((spans, lane) =>
        spans.map(({ start, phase }, index) => {
          const extent = x(spanEnd(report, index, spans)) - x(start);
          const y = top + pitch * (lane + 0.5) - height / 2;
          return phase === 'idle' ? null : (
            <rect
              key={`${String(lane)} ${start}`}
              x={x(start)}
              y={y}
              width={extent > 4 ? extent - 0.6 : extent + 0.3}
              height={height}
              style={{ fill: `var(--phase-${phase})` }}
            />
          );
        }),
      ),
    [report, x, top, pitch, height],
  );
  const now = x(frame.cycle + 0.5);
  const bottom = top + pitch * report.lanes.length;
  return (
    <g transform={`translate(${left} 0)`}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the transport does the same from the keyboard. */}
      <rect
        className="backdrop"
        y={axis}
        width={width}
        height={bottom - axis}
        onClick={({ clientX, currentTarget }) =>
          seek(x.invert(clientX - currentTarget.getBoundingClientRect().left))
        }
      />
      <g className="inert">
        {x.ticks(width / 75).map((tick) => (
          <text key={tick} className="muted" x={x(tick)} y={bottom + 11} fontSize={10} textAnchor="middle">
            {tick === 0 ? 'cycle' : count(tick)}
          </text>
        ))}
        <g opacity={0.3}>{bars}</g>
        <svg width={now} height={bottom} aria-hidden="true">
          {bars}
        </svg>
        {children(x)}
        <line className="cursor" x1={now} x2={now} y1={axis} y2={bottom} />
      </g>
    </g>
  );
}
