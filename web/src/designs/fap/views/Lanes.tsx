// What the splitting and the jobs view share: a row for each processor, and its work over time.

import { scaleLinear } from 'd3-scale';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { count } from '../../../../shared/format';
import type { Report } from '../../../../wasm/core';
import type { Moment } from '../../../run/moment';
import { spanEnd } from '../../../run/spans';
import { classes } from '../../../ui/classes';
import { Backdrop, pressable } from '../../../views/pressing';
import { translate } from '../../../views/Svg';
import type { Scale } from '../../../views/Ticks';
import { Ticks } from '../../../views/Ticks';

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

/** What a click on the lanes does. */
export interface LaneActions {
  onFollow: (lane: number) => void;
  onSeek: (cycle: number) => void;
}

interface NameProps extends Pick<LaneActions, 'onFollow'> {
  report: Report;
  rows: Rows;
  width: number;
}

/** Each row's name, which is also the button that makes the other views follow that processor. */
export function LaneNames({ report, rows, width, onFollow }: NameProps): ReactElement {
  return (
    <>
      {report.lanes.map((_, lane) => (
        <g
          key={String(lane)}
          className={classes('lane', lane === report.lane && 'followed')}
          {...pressable(`Follow processor ${lane}`, lane === report.lane, () => onFollow(lane))}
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

interface TimeProps extends Pick<LaneActions, 'onSeek'> {
  moment: Moment;
  rows: Rows;
  left: number;
  width: number;
  /** The top of the time axis. */
  axis: number;
  children: (x: Scale) => ReactNode;
}

/** The processors' spans: solid up to the cursor, and faint beyond it. */
export function LaneTimes({
  moment: { report, frame },
  rows,
  left,
  width,
  axis,
  onSeek,
  children,
}: TimeProps): ReactElement {
  const { top, pitch, height } = rows;
  const x = useMemo(() => scaleLinear([0, report.last + 1], [0, width]), [report, width]);
  // There are hundreds, and they stay the same during playback.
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
  const label = (tick: number): string => (tick === 0 ? 'cycle' : count(tick));
  return (
    <g transform={translate(left, 0)}>
      <Backdrop
        y={axis}
        width={width}
        height={bottom - axis}
        onPick={(share) => onSeek(x.invert(share * width))}
      />
      <g className="inert">
        <Ticks
          side="bottom"
          at={bottom}
          scale={x}
          values={x.ticks(width / 75)}
          format={label}
          gap={4}
          fontSize={11}
        />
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
