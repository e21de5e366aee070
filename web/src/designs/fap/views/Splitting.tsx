// One scalar on several processors. On the left its digits drop into their lanes as the converter makes them;
// on the right the lanes advance together, and their points merge.

import type { ReactElement } from 'react';
import type { Report } from '../../../../wasm/core';
import type { Moment } from '../../../run/moment';
import { spanEnd } from '../../../run/spans';
import { classes } from '../../../ui/classes';
import type { Size } from '../../../ui/size';
import { ARROWHEAD, Svg } from '../../../views/Svg';
import type { Scale } from '../../../views/Ticks';
import { Dealing, SOURCE } from './Dealing';
import type { LaneActions } from './Lanes';
import { LaneNames, LaneTimes, middleOf, type Rows } from './Lanes';

const NAMES = 58;
const CAPTION = 16;
/** A narrower view scrolls. */
const NARROWEST = 700;
const SCROLLBAR = 12;

/** The lane that is last to finish its own part, unless all take equally long. */
function slowestOf(report: Report): number | undefined {
  const ends = report.lanes.map((spans) => {
    // What follows the loop takes the same time on all, up to the first merge.
    const lastOwn = spans.findLastIndex(({ phase }) => phase === 'loop' || phase === 'load');
    return spanEnd(report, lastOwn, spans);
  });
  return Math.min(...ends) < Math.max(...ends) ? ends.indexOf(Math.max(...ends)) : undefined;
}

/** An arrow from the end of a lane's work up to the lane that adds its point. */
function Merges({
  moment: { report, frame },
  rows,
  x,
}: {
  moment: Moment;
  rows: Rows;
  x: Scale;
}): ReactElement[] {
  const merges = report.lanes.flatMap((spans, lane) =>
    spans.flatMap(({ peer, start }, index) =>
      peer !== undefined && spans[index - 1]?.peer !== peer ? [{ lane, peer, start }] : [],
    ),
  );
  return merges.map(({ lane, peer, start }) => {
    const from = x(report.lanes[peer]?.at(-1)?.start ?? start);
    const to = x(start) + 5;
    const tip = middleOf(rows, lane) + rows.height / 2;
    return (
      <path
        key={peer}
        className={classes('merge', start > frame.cycle && 'coming')}
        d={`M${from} ${middleOf(rows, peer)}H${to}V${tip}${ARROWHEAD.up}`}
      />
    );
  });
}

interface Props extends LaneActions {
  moment: Moment;
  size: Size;
}

export function Splitting({ moment, size, onFollow, onSeek }: Props): ReactElement {
  const { report } = moment;
  const width = Math.max(size.width, NARROWEST);
  const height = size.height - (size.width < NARROWEST ? SCROLLBAR : 0);
  const pitch = Math.min((height - CAPTION - 16) / (report.lanes.length + 1), 74);
  const rows = { top: CAPTION + pitch, pitch, height: Math.min(pitch * 0.58, 26) };
  const digitsWidth = (width - NAMES - 100) * 0.53;
  const left = NAMES + digitsWidth + 38;
  const slowest = slowestOf(report);
  return (
    <div className="scroller">
      <Svg className="lanes" title="The scalar split over the processors" size={{ width, height }}>
        <LaneNames report={report} rows={rows} width={width} onFollow={onFollow} />
        <g fontSize={11}>
          <text className="muted" x={NAMES} y={11}>
            {report.summary.digits
              ? 'digits leave the converter from the right, and drop into a lane'
              : 'the bits of k, in windows'}
          </text>
          <text className="muted" x={left} y={rows.top - 6}>
            each lane's work; arrows carry its point to the next addition
          </text>
          <text x={11} y={middleOf(rows, SOURCE) + 4} fontSize={11.5} fontWeight={600}>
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
        <Dealing moment={moment} rows={rows} left={NAMES} width={digitsWidth} />
        <LaneTimes
          moment={moment}
          rows={rows}
          left={left}
          width={width - left - 62}
          axis={rows.top}
          onSeek={onSeek}
        >
          {(x) => <Merges moment={moment} rows={rows} x={x} />}
        </LaneTimes>
      </Svg>
    </div>
  );
}
