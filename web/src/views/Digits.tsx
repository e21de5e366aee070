// The scalar's digits, most significant on the left: all of them as bars, and those near the cursor as numerals.

import type { ReactElement } from 'react';
import { spansOf } from '../run/spans';
import type { Moment } from '../state/moment';
import { seek } from '../state/player';
import type { Size } from '../ui/size';
import { classes, shareOf } from './marks';
import './digits.css';

const MARGIN = 8;
const NUMERALS: Record<number, string> = { [-1]: '−1', 0: '0', 1: '1' };

const STAGES = ['unknown', 'pending', 'active', 'done'] as const;
type Stage = (typeof STAGES)[number];

function stagesOf({ report, frame, span }: Moment): Stage[] {
  const digits = report.digits;
  const spans = spansOf(report);
  const stages = digits.map(({ ready }): Stage => (ready <= frame.cycle ? 'pending' : 'unknown'));
  for (const other of spans) {
    if (other.start <= span.start && other.digits)
      stages.fill(other === span ? 'active' : 'done', ...other.digits);
  }
  return stages;
}

export function Digits({ moment, size: { width, height } }: { moment: Moment; size: Size }): ReactElement {
  const digits = moment.report.digits;
  const spans = spansOf(moment.report);
  if (digits.length === 0)
    return <p className="placeholder">This scalar has no nonzero digit, so kP is infinity.</p>;

  const stages = stagesOf(moment);
  const goTo = (position: number): void => {
    const covering = spans.filter(({ digits: [from, to] = [0, 0] }) => from <= position && position < to);
    if (covering[0]) seek(covering[0].start);
  };
  const plot = width - 2 * MARGIN;
  const cell = Math.min(height > 150 ? 40 : 26, Math.max(23, plot / digits.length));
  const shown = Math.min(digits.length, Math.floor(plot / cell + 0.001));
  const overview = shown < digits.length;

  // The lens follows the digit in use; before the first, the newest that the converter has made.
  const used = spans.findLast(({ start, digits: range }) => range && start <= moment.frame.cycle)
    ?.digits?.[0];
  const centre = used ?? stages.findLastIndex((stage) => stage !== 'unknown');
  const lowest = Math.max(0, Math.min(centre - Math.floor(shown / 2), digits.length - shown));
  const lens = { left: (width - shown * cell) / 2, height: cell * 0.74 };
  const bars = overview ? Math.min(120, height - lens.height - 22) : 0;
  const top = (height - bars - (overview ? 7 : 0) - lens.height - 12) / 2;
  const lensTop = top + bars + (overview ? 7 : 0);
  const pitch = plot / digits.length;
  const barX = (position: number): number => MARGIN + (digits.length - 1 - position) * pitch;
  const signed = digits.some(({ value }) => value < 0);
  const [baseline, reach] = signed ? [top + bars / 2, bars / 2 - 1] : [top + bars - 1, bars - 3];
  const bar = (value: number, position: number): string => {
    const length = value === 0 ? 0 : reach;
    const x = barX(position) + pitch * 0.12;
    const y = baseline - 0.75 - (value > 0 ? length : 0);
    return `M${x.toFixed(2)} ${y.toFixed(2)}v${(length + 1.5).toFixed(2)}h${(pitch * 0.76).toFixed(2)}V${y.toFixed(2)}z`;
  };
  const barsOf = (stage: Stage): string =>
    digits
      .map(({ value }, position) =>
        stages[position] === stage ? bar(stage === 'unknown' ? 0 : value, position) : '',
      )
      .join('');

  return (
    <svg
      className={classes('digits tone-converter', moment.tween > 0 && 'animated')}
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
    >
      <title>Digits of the scalar; click one to go to it</title>
      {overview && (
        <path
          className="lens"
          d={`M${barX(lowest + shown - 1)} ${top}H${barX(lowest - 1)}v${bars}L${lens.left + shown * cell} ${lensTop}H${lens.left}L${barX(lowest + shown - 1)} ${top + bars}z`}
        />
      )}
      {overview && STAGES.map((stage) => <path key={stage} className={`bars ${stage}`} d={barsOf(stage)} />)}
      {overview && (
        // biome-ignore lint/a11y/noStaticElementInteractions: stepping by point operation does the same from the keyboard.
        <rect
          className="backdrop"
          x={MARGIN}
          y={top}
          width={plot}
          height={bars}
          onClick={(event) => goTo(Math.floor((1 - shareOf(event)) * digits.length))}
        />
      )}
      {digits.slice(lowest, lowest + shown).map(({ value }, place) => {
        const position = lowest + place;
        const stage = stages[position];
        const x = lens.left + (shown - 0.5 - place) * cell;
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: as above.
          <g
            key={String(place)}
            className={classes('digit', stage, value !== 0 && 'nonzero')}
            textAnchor="middle"
            onClick={() => goTo(position)}
          >
            <rect
              className="cell"
              x={x + 1 - cell / 2}
              y={lensTop}
              width={cell - 2}
              height={lens.height}
              rx={3}
            />
            <text className="numeral" x={x} y={lensTop + lens.height * 0.74} fontSize={cell * 0.48}>
              {stage === 'unknown' ? '' : NUMERALS[value]}
            </text>
            {(!overview || position % 5 === 0) && (
              <text className="muted" x={x} y={lensTop + lens.height + 10} fontSize={9}>
                {position}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
