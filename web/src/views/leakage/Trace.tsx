// The toggles around the cursor, with the digits that each method reads from them.

import { scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import { useMemo } from 'react';
import { count } from '../../../shared/format';
import { clamp } from '../../../shared/numbers';
import type { Reading } from '../../../wasm/core';
import type { Moment } from '../../run/moment';
import type { Size } from '../../ui/size';
import { FitText } from '../FitText';
import { Backdrop } from '../pressing';
import { textWidth } from '../ruler';
import { baselineAt, Svg, translate } from '../Svg';
import type { Scale } from '../Ticks';
import { Ticks } from '../Ticks';
import type { LabelledCycles } from './cells';
import { guessCells, truthCells } from './cells';
import { bandsOf, peakOf, Skyline } from './Skyline';

/** The digits that are in view before any zoom. */
const DIGITS = 8;
const FEWEST_CYCLES = 16;

/** Both go on from the axis's word "bits". */
const CAPTION = 'toggled in the registers in each cycle: a model, not a measurement';
const SHORT_CAPTION = 'toggled a cycle: a model, not a measurement';

/** The cycles in view. They turn like pages, so that the trace stands still while the cursor crosses it. */
function pageOf({ report, frame }: Moment, zoom: number): { from: number; cycles: number } {
  const all = report.last + 1;
  const unzoomed = (report.last * DIGITS) / Math.max(report.digits.length, DIGITS);
  const cycles = Math.round(Math.min(all, Math.max(FEWEST_CYCLES, unzoomed / 2 ** zoom)));
  const from = Math.min(frame.cycle - (frame.cycle % cycles), all - cycles);
  return { from, cycles };
}

/** A method and its outcome. Where room is short, the outcome is told briefly. */
function headlineOf({ guess, verdict, brief }: Reading, font: number, room: number): string {
  const whole = `${guess.title}. ${verdict}`;
  const fits = textWidth(whole, font, true) < room;
  return fits ? whole : `${guess.title}. ${brief}`;
}

interface RowProps {
  name: string;
  cells: LabelledCycles[];
  x: Scale;
  height: number;
  font: number;
}

function CellRow({ name, cells, x, height, font }: RowProps): ReactElement {
  const [from = 0, to = 0] = x.domain();
  const baseline = baselineAt(height / 2, font);
  return (
    <>
      <text className="muted" x={x(from) - 5} y={baseline} textAnchor="end">
        {name}
      </text>
      {cells.map(({ start, end, texts, kind }, index) => {
        if (end <= from || start >= to) return null;
        const width = x(end) - x(start);
        return (
          <g key={String(index)} className={`cell ${kind}`}>
            <rect x={x(start) + 0.5} width={Math.max(width - 1, 0.5)} height={height} rx={2} />
            <text x={x(start) + width / 2} y={baseline} textAnchor="middle">
              {texts.find((text) => textWidth(text, font) + 3 < width)}
            </text>
          </g>
        );
      })}
    </>
  );
}

interface Props {
  moment: Moment;
  toggles: Uint16Array;
  readings: Reading[];
  /** Each step halves the cycles in view. */
  zoom: number;
  size: Size;
  onSeek: (cycle: number) => void;
}

export function LeakageTrace({ moment, toggles, readings, zoom, size, onSeek }: Props): ReactElement {
  const { report, frame } = moment;
  const font = clamp(size.height / 30, 11, 15);
  const left = font * 4.4;
  const width = Math.round(size.width - left - 10);
  const { from, cycles } = pageOf(moment, zoom);
  const columns = Math.min(cycles, width);
  const bands = useMemo(() => bandsOf(toggles, from, cycles, columns), [toggles, from, cycles, columns]);
  const truth = useMemo(() => truthCells(report), [report]);
  const guesses = useMemo(() => readings.map(({ guess }) => guessCells(report, guess)), [report, readings]);

  // Below the trace is a row of what runs, and for each reading a caption and a row.
  const rowHeight = font * 1.5;
  const showsMethod = size.height > 380;
  const caption = (showsMethod ? 2 : 1) * font * 1.3;
  const pitch = rowHeight + caption + 3;
  const top = font * 3.1;
  const bottom = size.height - rowHeight - 7 - readings.length * pitch;

  const x = scaleLinear([from, from + cycles], [left, left + width]).clamp(true);
  const y = scaleLinear([0, peakOf(bands)], [bottom, top]).nice();
  const xTicks = x
    .ticks(width / 110)
    .filter((tick) => left + 2 * font < x(tick) && x(tick) < size.width - 3 * font);
  const yTicks = y.ticks((bottom - top) / 45).filter(Number.isInteger);
  const now = x(frame.cycle + 0.5);
  const row = { x, height: rowHeight, font };
  const headlines = readings.map((reading) => headlineOf(reading, font, width));
  return (
    <Svg
      className="leakage"
      title="Register bits toggled in each cycle: a model, not a measurement"
      size={size}
      fontSize={font}
    >
      <Ticks side="left" at={left} scale={y} values={yTicks} format={count} gap={5} grid={width} />
      <Ticks side="top" at={top} scale={x} values={xTicks} format={count} gap={font * 0.7} />
      <text className="muted" x={left - 5} y={font * 1.1} textAnchor="end">
        bits
      </text>
      <FitText
        text={textWidth(CAPTION, font) < width ? CAPTION : SHORT_CAPTION}
        className="muted"
        size={font}
        room={width}
        x={left}
        y={font * 1.1}
      />
      <g transform={`${translate(left, bottom)} scale(${width / columns} ${y(0) - y(1)})`}>
        <Skyline bands={bands} />
      </g>
      <Backdrop
        x={left}
        width={width}
        height={bottom}
        onPick={(share) => onSeek(Math.floor(from + cycles * share))}
      />
      <line className="now" x1={now} x2={now} y1={top - 3} y2={bottom} />
      <g transform={translate(0, bottom + 4)}>
        <CellRow name="runs" cells={truth} {...row} />
      </g>
      {readings.map(({ guess: { title, method } }, index) => (
        <g key={title} transform={translate(0, bottom + rowHeight + 6 + index * pitch)} data-reading={title}>
          <title>{method}</title>
          <FitText text={headlines[index] ?? ''} size={font} room={width} bold x={left} y={font * 1.1} />
          {showsMethod && (
            <FitText className="muted" text={method} size={font * 0.9} room={width} x={left} y={font * 2.3} />
          )}
          <g transform={translate(0, caption + 1)}>
            <CellRow name="reads" cells={guesses[index] ?? []} {...row} />
          </g>
        </g>
      ))}
    </Svg>
  );
}
