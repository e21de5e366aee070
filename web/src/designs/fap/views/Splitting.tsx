// One scalar on several processors. On the left its digits drop into their lanes as the converter makes them;
// on the right the lanes advance together, and their points merge.

import type { ReactElement } from 'react';
import { clamp } from '../../../../shared/numbers';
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
/** In a narrower view the two halves stand above one another. */
const NARROWEST = 700;
/** The least room for a lane there. With many lanes it scrolls. */
const LEAST_PITCH = 22;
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

/** Where one of the two halves is drawn. */
interface Half {
  rows: Rows;
  left: number;
  width: number;
}

interface Halves {
  /** The size of the whole drawing. */
  drawn: Size;
  digits: Half;
  work: Half;
}

/** The rows of the source and the lanes, from `top` down, in so much height. */
function rowsWithin(top: number, height: number, lanes: number): Rows {
  const pitch = clamp((height - CAPTION - 16) / (lanes + 1), 0, 74);
  return { top: top + CAPTION + pitch, pitch, height: Math.min(pitch * 0.58, 26) };
}

function sideBySide(size: Size, lanes: number): Halves {
  const rows = rowsWithin(0, size.height, lanes);
  const digitsWidth = (size.width - NAMES - 100) * 0.53;
  const left = NAMES + digitsWidth + 38;
  return {
    drawn: size,
    digits: { rows, left: NAMES, width: digitsWidth },
    work: { rows, left, width: size.width - left - 62 },
  };
}

function stacked(size: Size, lanes: number): Halves {
  const half = Math.max(size.height / 2, CAPTION + 16 + LEAST_PITCH * (lanes + 1));
  const width = size.width - (2 * half > size.height ? SCROLLBAR : 0);
  const upper = rowsWithin(0, half, lanes);
  // The lower half has no row for the source, and moves up into its room.
  const lower = { ...upper, top: half + CAPTION };
  return {
    drawn: { width, height: Math.floor(2 * half) },
    digits: { rows: upper, left: NAMES, width: width - NAMES - 34 },
    work: { rows: lower, left: NAMES, width: width - NAMES - 62 },
  };
}

export function Splitting({ moment, size, onFollow, onSeek }: Props): ReactElement {
  const { report } = moment;
  const isStacked = size.width < NARROWEST;
  const { drawn, digits, work } = (isStacked ? stacked : sideBySide)(size, report.lanes.length);
  const slowest = slowestOf(report);
  return (
    <div className="scroller">
      <Svg className="lanes" title="The scalar split over the processors" size={drawn}>
        <LaneNames report={report} rows={digits.rows} width={drawn.width} onFollow={onFollow} />
        {isStacked && <LaneNames report={report} rows={work.rows} width={drawn.width} onFollow={onFollow} />}
        <g fontSize={11}>
          <text className="muted" x={isStacked ? 11 : NAMES} y={11}>
            {report.summary.digits
              ? 'digits leave the converter from the right, and drop into a lane'
              : 'the bits of k, in windows'}
          </text>
          <text className="muted" x={isStacked ? 11 : work.left} y={work.rows.top - 6}>
            each lane's work; arrows carry its point to the next addition
          </text>
          <text x={11} y={middleOf(digits.rows, SOURCE) + 4} fontSize={11.5} fontWeight={600}>
            {report.summary.digits ? 'τNAF' : 'k'}
          </text>
          {slowest !== undefined && (
            <text
              className="slowest"
              data-slowest={slowest}
              x={drawn.width - 10}
              y={middleOf(work.rows, slowest) + 4}
              fontWeight={700}
              textAnchor="end"
            >
              slowest
            </text>
          )}
        </g>
        <Dealing moment={moment} {...digits} />
        <LaneTimes moment={moment} {...work} axis={work.rows.top} onSeek={onSeek}>
          {(x) => <Merges moment={moment} rows={work.rows} x={x} />}
        </LaneTimes>
      </Svg>
    </div>
  );
}
