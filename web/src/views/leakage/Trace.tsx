// The toggles around the cursor, with the digits that each method reads from them.

import { scaleLinear } from 'd3-scale';
import { type ReactElement, useMemo } from 'react';
import { count } from '../../../shared/format';
import type { GuessedDigit } from '../../../wasm/core';
import { spanEnd, spansOf } from '../../run/spans';
import { setView } from '../../state/actions';
import type { Moment } from '../../state/moment';
import { seek } from '../../state/player';
import { envelope, skyline, useRecording } from '../../state/recording';
import { useView } from '../../state/store';
import { Busy } from '../../ui/Busy';
import type { Size } from '../../ui/size';
import { FitText, shareOf, textWidth } from '../marks';
import './leakage.css';

const NUMERALS: Record<number, string> = { [-1]: '−1', 0: '0', 1: '1' };
/** The digits that are in view before any zoom. */
const DIGITS = 8;

interface Props {
  moment: Moment;
  size: Size;
  zoom: number;
}

export default function Trace({
  moment: { report, frame },
  size: { width, height },
  zoom,
}: Props): ReactElement {
  const { toggles, progress, problem, ...recording } = useRecording();
  const readings = (useView('leakage') === 'key' && recording.readings) || [];
  const font = Math.max(10.5, Math.min(15, height / 30));
  const left = font * 4.4;
  const right = 10;
  const plot = Math.round(width - left - right);
  const usual = (report.last * DIGITS) / Math.max(report.digits.length, DIGITS);
  const cycles = Math.round(Math.min(report.last + 1, Math.max(16, usual / 2 ** zoom)));
  const from = Math.min(frame.cycle - (frame.cycle % cycles), report.last + 1 - cycles);
  const columns = Math.min(cycles, plot);
  const bands = useMemo(
    () => (toggles ? envelope(toggles, from, cycles, columns) : []),
    [toggles, from, cycles, columns],
  );
  if (problem) return <p className="placeholder">{`${problem.cause} ${problem.mend}`}</p>;
  if (!toggles || progress !== undefined) {
    return (
      <p className="placeholder">
        <Busy
          text="Counting the toggles"
          share={progress ?? 0}
          onCancel={() => setView({ leakage: toggles && 'trace', focus: undefined })}
        />
      </p>
    );
  }

  const row = font * 1.5;
  const lines = height > 380 ? 2 : 1;
  const pitch = row + lines * font * 1.3 + 3;
  const top = font * 3.1;
  const bottom = height - row - 7 - readings.length * pitch;
  const x = scaleLinear([from, from + cycles], [left, left + plot]).clamp(true);
  const y = scaleLinear([0, Math.max(1, ...bands.map(([, high]) => high))], [bottom, top]).nice();
  const cell = (
    { start, end }: Pick<GuessedDigit, 'start' | 'end'>,
    texts: string[],
    kind: string,
    key: number,
  ): ReactElement | false =>
    end > from &&
    start < from + cycles && (
      <g key={key} className={`cell ${kind}`}>
        <rect x={x(start) + 0.5} width={Math.max(x(end) - x(start) - 1, 0.5)} height={row} rx={2} />
        <text x={(x(start) + x(end)) / 2} y={row / 2 + font * 0.35} textAnchor="middle">
          {texts.find((text) => textWidth(text, font) + 3 < x(end) - x(start))}
        </text>
      </g>
    );
  return (
    <svg className="leakage" width={width} height={height} viewBox={`0 0 ${width} ${height}`} fontSize={font}>
      <title>Register bits toggled in each cycle: a model, not a measurement</title>
      {y
        .ticks((bottom - top) / 45)
        .filter(Number.isInteger)
        .map((tick) => (
          <g key={tick} transform={`translate(0 ${y(tick)})`}>
            <line className="axis" x1={left} x2={left + plot} />
            <text className="muted" x={left - 5} y={font * 0.3} textAnchor="end">
              {count(tick)}
            </text>
          </g>
        ))}
      {x
        .ticks(plot / 110)
        .filter((tick) => x(tick) < width - 3 * font && x(tick) > left + 2 * font)
        .map((tick) => (
          <text key={tick} className="muted" x={x(tick)} y={font * 2.4} textAnchor="middle">
            {count(tick)}
          </text>
        ))}
      <text className="muted" x={left - 5} y={font * 1.1} textAnchor="end">
        bits
      </text>
      <FitText
        text="toggled in the registers in each cycle: a model, not a measurement"
        className="muted"
        size={font}
        room={plot}
        x={left}
        y={font * 1.1}
      />
      <g transform={`translate(${left} ${bottom}) scale(${plot / columns} ${y(0) - y(1)})`}>
        <path className="most" d={skyline(bands.map(([, high]) => high))} />
        <path className="least" d={skyline(bands.map(([low]) => low))} />
      </g>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the transport does the same from the keyboard. */}
      <rect
        className="backdrop"
        x={left}
        width={plot}
        height={bottom}
        onClick={(event) => seek(Math.floor(from + cycles * shareOf(event)))}
      />
      <line className="now" x1={x(frame.cycle + 0.5)} x2={x(frame.cycle + 0.5)} y1={top - 3} y2={bottom} />
      <g transform={`translate(0 ${bottom + 4})`}>
        <text className="muted" x={left - 5} y={row / 2 + font * 0.35} textAnchor="end">
          runs
        </text>
        {spansOf(report).map(({ start, label }, index) =>
          cell(
            { start, end: spanEnd(report, index) },
            [
              label,
              label.replace(label.includes(' is ') ? /: .*/ : /.*: /, ''),
              label.replace(/.*← |\s/g, ''),
            ],
            'truth',
            index,
          ),
        )}
      </g>
      {readings.map(({ guess: { title, method, digits }, verdict }, index) => (
        <g key={title} transform={`translate(0 ${bottom + row + 6 + index * pitch})`} data-reading={title}>
          <title>{method}</title>
          <FitText text={`${title}. ${verdict}`} size={font} room={plot} bold x={left} y={font * 1.1} />
          {lines > 1 && (
            <FitText className="muted" text={method} size={font * 0.9} room={plot} x={left} y={font * 2.3} />
          )}
          <g transform={`translate(0 ${lines * font * 1.3 + 1})`}>
            <text className="muted" x={left - 5} y={row / 2 + font * 0.35} textAnchor="end">
              reads
            </text>
            {digits.map((digit, position) => {
              // The digits of one step share a cell, the highest first.
              if (digits[position - 1]?.start === digit.start) return false;
              const step = digits.slice(
                position,
                digits.findLastIndex(({ start }) => start === digit.start) + 1,
              );
              const good = step.every(
                ({ value }, offset) => value === (report.digits[position + offset]?.value ?? 0),
              );
              const text = step
                .map(({ value }) => NUMERALS[value])
                .toReversed()
                .join(' ');
              return cell(
                digit,
                [`${text} ${good ? '✓' : '✗'}`, good ? '✓' : '✗'],
                good ? 'right' : 'wrong',
                position,
              );
            })}
          </g>
        </g>
      ))}
    </svg>
  );
}
