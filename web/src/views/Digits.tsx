// The scalar's digits, most significant on the left: all of them as bars, and those near the cursor as numerals.

import type { ReactElement } from 'react';
import { clamp, windowStart } from '../../shared/numbers';
import type { Digit, Rect } from '../../wasm/core';
import type { Moment } from '../run/moment';
import { spansOf } from '../run/spans';
import { barShares, numeral } from '../run/values';
import { classes } from '../ui/classes';
import type { Size } from '../ui/size';
import { Backdrop } from './pressing';
import { Svg } from './Svg';
import './digits.css';

const MARGIN = 8;
/** The room for the positions, below the numerals. */
const CAPTION = 12;

/** A digit is unknown until the recoding has made it. */
const STAGES = ['unknown', 'pending', 'active', 'done'] as const;
type DigitStage = (typeof STAGES)[number];

function stagesOf({ report, frame, span }: Moment): DigitStage[] {
  const stages = report.digits.map(({ ready }): DigitStage => (ready <= frame.cycle ? 'pending' : 'unknown'));
  for (const other of spansOf(report)) {
    if (other.start <= span.start && other.digits)
      stages.fill(other === span ? 'active' : 'done', ...other.digits);
  }
  return stages;
}

/** The row of numerals. */
interface Lens {
  /** The lowest position in it, and how many it holds. */
  lowest: number;
  shown: number;
  left: number;
  top: number;
  cell: number;
  height: number;
}

interface PartProps {
  digits: Digit[];
  stages: DigitStage[];
  lens: Lens;
  onPick: (position: number) => void;
}

/** All the digits as bars, with a funnel from those in the lens down to it. */
function Bars({ digits, stages, lens, onPick, box }: PartProps & { box: Rect }): ReactElement {
  const pitch = box.width / digits.length;
  const leftOf = (position: number): number => box.x + (digits.length - 1 - position) * pitch;
  const signed = digits.some(({ value }) => value < 0);
  const baseline = box.y + (signed ? box.height / 2 : box.height - 1);
  const reach = signed ? box.height / 2 - 1 : box.height - 3;
  const barShare = barShares(digits);

  // A 0 is a thin line, and so is a digit that is not known yet.
  const bar = (value: number, position: number): string => {
    const length = reach * barShare(value);
    const x = (leftOf(position) + pitch * 0.12).toFixed(2);
    const y = (baseline - 0.75 - (value > 0 ? length : 0)).toFixed(2);
    return `M${x} ${y}v${(length + 1.5).toFixed(2)}h${(pitch * 0.76).toFixed(2)}V${y}z`;
  };
  const barsOf = (stage: DigitStage): string => {
    const own = (digit: Digit, position: number): string => {
      if (stages[position] !== stage) return '';
      return bar(stage === 'unknown' ? 0 : digit.value, position);
    };
    return digits.map(own).join('');
  };

  const from = leftOf(lens.lowest + lens.shown - 1);
  const to = leftOf(lens.lowest - 1);
  const lensRight = lens.left + lens.shown * lens.cell;
  const funnel = `M${from} ${box.y}H${to}v${box.height}L${lensRight} ${lens.top}H${lens.left}L${from} ${box.y + box.height}z`;
  return (
    <>
      <path className="lens" d={funnel} />
      {STAGES.map((stage) => (
        <path key={stage} className={`bars ${stage}`} d={barsOf(stage)} />
      ))}
      <Backdrop {...box} onPick={(share) => onPick(Math.floor((1 - share) * digits.length))} />
    </>
  );
}

function Numerals({ digits, stages, lens, onPick }: PartProps): ReactElement[] {
  const { lowest, shown, top, cell, height } = lens;
  const labelEvery = shown < digits.length ? 5 : 1;
  return digits.slice(lowest, lowest + shown).map(({ value }, place) => {
    const position = lowest + place;
    const stage = stages[position];
    const x = lens.left + (shown - 0.5 - place) * cell;
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: stepping by point operation does the same from the keyboard.
      <g
        key={String(place)}
        className={classes('digit', stage, value !== 0 && 'nonzero')}
        textAnchor="middle"
        onClick={() => onPick(position)}
      >
        <rect className="cell" x={x + 1 - cell / 2} y={top} width={cell - 2} height={height} rx={3} />
        <text
          className="numeral"
          x={x}
          y={top + height * 0.74}
          fontSize={Math.max(11, cell * (value < -9 ? 0.42 : 0.48))}
        >
          {stage === 'unknown' ? '' : numeral(value)}
        </text>
        {position % labelEvery === 0 && (
          <text className="muted" x={x} y={top + height + 10} fontSize={11}>
            {position}
          </text>
        )}
      </g>
    );
  });
}

interface Props {
  moment: Moment;
  size: Size;
  onSeek: (cycle: number) => void;
}

export function Digits({ moment, size, onSeek }: Props): ReactElement {
  const { digits } = moment.report;
  if (digits.length === 0)
    return <p className="placeholder">This scalar has no nonzero digit, so kP is infinity.</p>;

  const spans = spansOf(moment.report);
  const stages = stagesOf(moment);
  const goTo = (position: number): void => {
    const using = spans.find(({ digits: [from, to] = [0, 0] }) => from <= position && position < to);
    if (using) onSeek(using.start);
  };

  const width = size.width - 2 * MARGIN;
  const cell = clamp(width / digits.length, 23, size.height > 150 ? 40 : 26);
  const cellHeight = cell * 0.74;
  const shown = Math.min(digits.length, Math.floor(width / cell + 0.001));
  // If all the numerals fit, there are no bars.
  const hasBars = shown < digits.length;
  const barsHeight = hasBars ? Math.min(120, size.height - cellHeight - 22) : 0;
  const aboveLens = hasBars ? barsHeight + 7 : 0;
  const top = (size.height - aboveLens - cellHeight - CAPTION) / 2;

  // The lens follows the digit in use; before the first, the newest that has been made.
  const latest = spans.findLast((span) => span.digits && span.start <= moment.frame.cycle);
  const centre = latest?.digits?.[0] ?? stages.findLastIndex((stage) => stage !== 'unknown');
  const lens = {
    lowest: windowStart(centre, shown, digits.length),
    shown,
    left: (size.width - shown * cell) / 2,
    top: top + aboveLens,
    cell,
    height: cellHeight,
  };
  const parts = { digits, stages, lens, onPick: goTo };
  return (
    <Svg
      className={classes('digits tone-converter', moment.tween > 0 && 'animated')}
      title="Digits of the scalar; click one to go to it"
      size={size}
    >
      {hasBars && <Bars {...parts} box={{ x: MARGIN, y: top, width, height: barsHeight }} />}
      <Numerals {...parts} />
    </Svg>
  );
}
