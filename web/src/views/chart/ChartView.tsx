// A chart of points and lines. Each series has a shape as well as a colour, and published figures are hollow.

import { type ScaleContinuousNumeric, scaleLinear, scaleLog } from 'd3-scale';
import {
  line,
  symbol,
  symbolCircle,
  symbolDiamond,
  symbolSquare,
  symbolStar,
  symbolTriangle,
  symbolWye,
} from 'd3-shape';
import type { ReactElement } from 'react';
import { figure } from '../../../shared/format';
import type { Axis, Chart, Mark } from '../../../wasm/core';
import type { Size } from '../../ui/size';
import { classes, textWidth } from '../marks';
import './chart.css';

const TONES = ['multiplier', 'adder', 'squarer', 'control', 'converter', 'memory'];
const SHAPES = [symbolCircle, symbolSquare, symbolTriangle, symbolDiamond, symbolStar, symbolWye];
const DASHES = ['none', '6 2', '2 2', '7 2 2 2', '1 2.5'];
const FONT = 11;
const MARGIN = { left: 66, right: 18, bottom: 36 };

type Scale = ScaleContinuousNumeric<number, number>;

export interface ChartProps {
  chart: Chart;
  /** The points that a line joins as the Pareto front. */
  front?: Mark[];
  /** What stands at a chosen mark in place of its label. */
  callout?: string;
  onPick?: (mark: Mark) => void;
}

function scaleOf({ logarithmic }: Axis, values: number[], range: [number, number]): [Scale, number[]] {
  const [least, most] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [1, 10];
  const room = Math.abs(range[1] - range[0]) / (range[0] < range[1] ? 62 : 30);
  if (!logarithmic) {
    const scale = scaleLinear([0, most * 1.08], range);
    return [scale, scale.ticks(Math.min(room, 6))];
  }
  const margin = Math.max(1.04, (most / least) ** 0.05);
  const scale = scaleLog([least / margin, most * margin], range);
  if (most / least < 4) return [scale, scaleLinear(scale.domain(), range).ticks(Math.min(room * 0.6, 6))];
  // In each decade, as many round numbers as have room.
  const [low = 1, high = 1] = scale.domain();
  const perDecade = room / Math.log10(high / low);
  const digits =
    perDecade > 9 ? [1, 2, 3, 5, 7] : perDecade > 2.6 ? [1, 2, 5] : perDecade > 1.7 ? [1, 3] : [1];
  const decades = Array.from({ length: 24 }, (_, index) => 10 ** (index - 8));
  return [
    scale,
    decades
      .flatMap((decade) => digits.map((digit) => digit * decade))
      .filter((tick) => low <= tick && tick <= high),
  ];
}

export function ChartView({
  chart,
  front,
  callout,
  onPick,
  size: { width, height },
}: ChartProps & { size: Size }): ReactElement {
  // The key runs along the top, in as many rows as it needs.
  const keys: { name: string; x: number; y: number }[] = [];
  let across = MARGIN.left;
  let top = 12;
  const mixed = new Set(chart.series.map(({ origin }) => origin)).size > 1;
  for (const name of [
    ...chart.series.map(({ name, origin }) =>
      mixed && origin === 'published' ? `${name}, published` : name,
    ),
    ...(front ? ['Pareto front'] : []),
  ]) {
    const length = textWidth(name, FONT) + 32;
    if (across + length > width && across > MARGIN.left) [across, top] = [MARGIN.left, top + 15];
    keys.push({ name, x: across + 6, y: top });
    across += length;
  }
  const marks = chart.series.flatMap((series) => series.marks);
  const bottom = height - MARGIN.bottom;
  const right = width - MARGIN.right;
  const [x, columns] = scaleOf(
    chart.x,
    marks.map((mark) => mark.x),
    [MARGIN.left, right],
  );
  const [y, rows] = scaleOf(
    chart.y,
    marks.map((mark) => mark.y),
    [bottom, top + 14],
  );
  const join = line<Mark>(
    (mark) => x(mark.x),
    (mark) => y(mark.y),
  );
  const area = marks.length > 200 ? 22 : 34;

  return (
    <svg
      className="plot"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      fontSize={FONT}
      textAnchor="middle"
    >
      <title>{chart.title}</title>
      {columns.map((tick) => (
        <g key={tick} transform={`translate(${x(tick)} 0)`}>
          <line className="grid" y1={top + 14} y2={bottom} />
          <text className="muted" y={bottom + 14}>
            {figure(tick)}
          </text>
        </g>
      ))}
      {rows.map((tick) => (
        <g key={tick} transform={`translate(0 ${y(tick)})`}>
          <line className="grid" x1={MARGIN.left} x2={right} />
          <text className="muted" x={MARGIN.left - 5} y={4} textAnchor="end">
            {figure(tick)}
          </text>
        </g>
      ))}
      <text x={(MARGIN.left + right) / 2} y={height - 5}>
        {chart.x.label}
      </text>
      <text transform={`translate(11 ${(top + bottom) / 2}) rotate(-90)`}>{chart.y.label}</text>
      {front && <path className="front" d={join(front) ?? ''} />}
      {chart.series.map(({ name, origin, joined, dotted, marks: own }, index) => {
        const shape = (size: number): string => symbol(SHAPES[index % SHAPES.length], size)() ?? '';
        return (
          <g
            key={name}
            className={classes('series', `tone-${TONES[index % TONES.length]}`, origin)}
            strokeDasharray={dotted ? undefined : DASHES[index % DASHES.length]}
          >
            {joined && <path className="trend" d={join(own) ?? ''} />}
            {dotted &&
              own.map((mark) => (
                // biome-ignore lint/a11y/noStaticElementInteractions: the table beside it does the same from the keyboard.
                <path
                  key={mark.label + mark.x}
                  className={classes(
                    'mark',
                    mark.chosen && 'chosen',
                    onPick && 'pickable',
                    front && !front.includes(mark) && 'beaten',
                  )}
                  d={shape(mark.chosen ? 110 : area)}
                  transform={`translate(${x(mark.x)} ${y(mark.y)})`}
                  onClick={onPick && (() => onPick(mark))}
                >
                  <title>{`${mark.label}\n${chart.x.label}: ${figure(mark.x)}\n${chart.y.label}: ${figure(mark.y)}`}</title>
                </path>
              ))}
            <path
              className={dotted ? 'key' : 'trend'}
              d={dotted ? shape(40) : 'M-8 0H6'}
              transform={`translate(${keys[index]?.x} ${keys[index]?.y})`}
            />
          </g>
        );
      })}
      {front && <path className="front" d={`M${(keys.at(-1)?.x ?? 0) - 8} ${keys.at(-1)?.y}h14`} />}
      {keys.map(({ name, x: left, y: middle }) => (
        <text key={name} x={left + 9} y={middle + 4} textAnchor="start">
          {name}
        </text>
      ))}
      {marks
        .filter(({ chosen }) => chosen)
        .map((mark) => {
          const text = callout ?? mark.label;
          const flipped =
            x(mark.x) + textWidth(text, FONT, true) + 12 > width ||
            (callout !== undefined && x(mark.x) > MARGIN.left + 80);
          return (
            <text
              key={mark.label}
              className="callout inert"
              x={x(mark.x) + (flipped ? -9 : 9)}
              y={y(mark.y) - 7}
              textAnchor={flipped ? 'end' : 'start'}
            >
              {text}
            </text>
          );
        })}
    </svg>
  );
}
