// Four methods on one scalar. Each does one point operation in the same time, and the cursor is the clock.

import { max, min } from 'd3-array';
import type { ReactElement } from 'react';
import { clamp } from '../../../shared/numbers';
import type { Report } from '../../../wasm/core';
import { nameOf } from '../../run/hops';
import type { Moment } from '../../run/moment';
import { spanEnd, spansOf } from '../../run/spans';
import { classes } from '../../ui/classes';
import type { Size } from '../../ui/size';
import { textWidth } from '../ruler';
import { baselineAt, Svg, translate } from '../Svg';
import { fontFor } from './Plane';

const MOVES: Record<string, { name: string; sign: string; tone: string }> = {
  D: { name: 'double', sign: '×2', tone: 'multiplier' },
  A: { name: 'add', sign: '+', tone: 'adder' },
  S: { name: 'subtract', sign: '−', tone: 'control' },
  T: { name: 'table', sign: 'T', tone: 'squarer' },
};

/** How far the cursor is through the machine's loop, from 0 to 1. */
function shareOfLoop(report: Report, cycle: number): number {
  const spans = spansOf(report);
  const start = spans.find(({ phase }) => phase === 'loop')?.start ?? 0;
  const last = spans.findLastIndex(({ phase }) => phase === 'loop');
  const end = last < 0 ? report.last : spanEnd(report, last);
  return clamp((cycle - start) / (end - start), 0, 1);
}

/** The moves of one kind as one path, since a real scalar has hundreds. */
function cellsOf(moves: string, letter: string, pitch: number, height: number): string {
  const width = pitch > 6 ? pitch - 2 : pitch;
  return [...moves]
    .map((own, index) =>
      own === letter
        ? `M${(index * pitch).toFixed(1)} 0h${width.toFixed(2)}v${height}h${-width.toFixed(2)}z`
        : '',
    )
    .join('');
}

export function Race({ moment: { report, frame }, size }: { moment: Moment; size: Size }): ReactElement {
  const { race } = report.maths;
  const font = fontFor({ width: size.width / 1.4, height: size.height * 1.25 });
  const longest = max(race, ({ moves }) => moves.length) || 1;
  const fewest = min(race, ({ moves }) => moves.length);
  const time = Math.floor(shareOfLoop(report, frame.cycle) * longest);
  const pitch = Math.min((size.width - 2 * font) / longest, font * 5);
  const lane = (size.height - font * 2.6) / race.length;
  const height = clamp(lane - font * 2.2, font * 1.3, font * 3.2);
  const keyPitch = Math.min(font * 8, (size.width - font) / 4);
  return (
    <Svg className="maths race" title="Four methods on one scalar" size={size} fontSize={font}>
      {race.map(({ method, title, moves, multiples }, row) => {
        const isDone = time >= moves.length;
        const widest = max(multiples, (j) => textWidth(nameOf({ j }), font, true)) ?? pitch;
        const texts =
          widest < pitch - 5
            ? multiples.map((j) => nameOf({ j }))
            : [...moves].map((letter) => MOVES[letter]?.sign);
        return (
          <g key={method} data-method={method} transform={translate(font, font * 1.7 + row * lane)}>
            <text y={-font * 0.45}>
              <tspan fontWeight={700}>{title}</tspan>
              <tspan dx={font * 0.7} className="tally">
                {isDone
                  ? `done in ${moves.length} operations${moves.length === fewest ? ', the fewest' : ''}`
                  : `${time} so far`}
              </tspan>
            </text>
            <rect className="track" width={longest * pitch - 2} height={height} rx={3} />
            {Object.entries(MOVES).map(([letter, { tone }]) => (
              <path
                key={letter}
                className={`bits tone-${tone}`}
                d={cellsOf(moves.slice(0, time), letter, pitch, height)}
              />
            ))}
            {pitch > font * 1.6 &&
              texts.slice(0, time).map((text, index) => (
                <text
                  key={String(index)}
                  className="on-tone"
                  x={(index + 0.5) * pitch - 1}
                  y={baselineAt(height / 2, font)}
                  textAnchor="middle"
                  fontWeight={600}
                >
                  {text}
                </text>
              ))}
            {isDone && <path className="finish" d={`M${moves.length * pitch + 1} -3v${height + 6}`} />}
          </g>
        );
      })}
      {Object.values(MOVES).map(({ name, tone }, index) => (
        <g
          key={name}
          className={classes(`tone-${tone}`)}
          transform={translate(font + index * keyPitch, size.height - font * 0.7)}
        >
          <rect className="bits" y={-font * 0.8} width={font * 0.9} height={font * 0.9} />
          <text x={font * 1.3}>{name}</text>
        </g>
      ))}
    </Svg>
  );
}
