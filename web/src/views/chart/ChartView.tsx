// A chart of points and lines. Each series has a shape as well as a colour, and published figures are hollow.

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
import type { Chart, Mark, Series } from '../../../wasm/core';
import { classes } from '../../ui/classes';
import type { Size } from '../../ui/size';
import { textWidth } from '../ruler';
import { Svg, translate } from '../Svg';
import type { Scale } from '../Ticks';
import { Ticks } from '../Ticks';
import { scaleFor } from './scales';
import './chart.css';

const TONES = [
  'tone-multiplier',
  'tone-adder',
  'tone-squarer',
  'tone-control',
  'tone-converter',
  'tone-memory',
];
const SHAPES = [symbolCircle, symbolSquare, symbolTriangle, symbolDiamond, symbolStar, symbolWye];
const DASHES = ['none', '6 2', '2 2', '7 2 2 2', '1 2.5'];
const FONT = 11;
const MARGIN = { left: 66, right: 18, bottom: 36 };
/** The first row of the key, and the distance to the next. */
const KEY = { top: 12, pitch: 15 };

export interface ChartProps {
  chart: Chart;
  /** The points that a line joins as the Pareto front. */
  front?: Mark[];
  /** What stands at a chosen mark in place of its label. */
  callout?: string;
  onPick?: (mark: Mark) => void;
}

interface Scales {
  x: Scale;
  y: Scale;
}

interface KeyEntry {
  name: string;
  x: number;
  y: number;
}

/** The key runs along the top, in as many rows as it needs. The front comes after the series. */
function layOutKey({ chart, front }: ChartProps, width: number): KeyEntry[] {
  const mixed = new Set(chart.series.map(({ origin }) => origin)).size > 1;
  const names = chart.series.map(({ name, origin }) =>
    mixed && origin === 'published' ? `${name}, published` : name,
  );
  if (front) names.push('Pareto front');

  const entries: KeyEntry[] = [];
  let left = MARGIN.left;
  let y = KEY.top;
  for (const name of names) {
    const length = textWidth(name, FONT) + 32;
    if (left + length > width && left > MARGIN.left) {
      left = MARGIN.left;
      y += KEY.pitch;
    }
    entries.push({ name, x: left + 6, y });
    left += length;
  }
  return entries;
}

function pathThrough(marks: Mark[], { x, y }: Scales): string {
  return line()(marks.map((mark) => [x(mark.x), y(mark.y)])) ?? '';
}

interface SeriesProps extends ChartProps {
  series: Series;
  index: number;
  scales: Scales;
  keyEntry: KeyEntry | undefined;
  /** The area of a mark. */
  area: number;
}

function SeriesMarks({
  chart,
  front,
  onPick,
  series,
  index,
  scales,
  keyEntry,
  area,
}: SeriesProps): ReactElement {
  const { origin, joined, dotted, marks } = series;
  const shape = (size: number): string => symbol(SHAPES[index % SHAPES.length], size)() ?? '';
  return (
    <g
      className={classes('series', TONES[index % TONES.length], origin)}
      strokeDasharray={dotted ? undefined : DASHES[index % DASHES.length]}
    >
      {joined && <path className="trend" d={pathThrough(marks, scales)} />}
      {dotted &&
        marks.map((mark) => (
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
            transform={translate(scales.x(mark.x), scales.y(mark.y))}
            onClick={onPick && (() => onPick(mark))}
          >
            <title>{`${mark.label}\n${chart.x.label}: ${figure(mark.x)}\n${chart.y.label}: ${figure(mark.y)}`}</title>
          </path>
        ))}
      {keyEntry && (
        <path
          className={dotted ? 'key' : 'trend'}
          d={dotted ? shape(40) : 'M-8 0H6'}
          transform={translate(keyEntry.x, keyEntry.y)}
        />
      )}
    </g>
  );
}

interface CalloutProps {
  mark: Mark;
  callout: string | undefined;
  scales: Scales;
  width: number;
}

function Callout({ mark, callout, scales, width }: CalloutProps): ReactElement {
  const text = callout ?? mark.label;
  const x = scales.x(mark.x);
  const overflows = x + textWidth(text, FONT, true) + 12 > width;
  // An answer lies on the front, and no point lies to its left.
  const freeOnLeft = callout !== undefined && x > MARGIN.left + 80;
  const onLeft = overflows || freeOnLeft;
  return (
    <text
      className="callout inert"
      x={onLeft ? x - 9 : x + 9}
      y={scales.y(mark.y) - 7}
      textAnchor={onLeft ? 'end' : 'start'}
    >
      {text}
    </text>
  );
}

export function ChartView({ size, ...props }: ChartProps & { size: Size }): ReactElement {
  const { chart, front, callout } = props;
  const key = layOutKey(props, size.width);
  const lastEntry = key.at(-1) ?? { x: 0, y: KEY.top };
  const top = lastEntry.y + 14;
  const bottom = size.height - MARGIN.bottom;
  const right = size.width - MARGIN.right;

  const marks = chart.series.flatMap((series) => series.marks);
  const xs = marks.map((mark) => mark.x);
  const ys = marks.map((mark) => mark.y);
  const across = scaleFor(chart.x, xs, [MARGIN.left, right], 62);
  const up = scaleFor(chart.y, ys, [bottom, top], 30);
  const scales = { x: across.scale, y: up.scale };
  const area = marks.length > 200 ? 22 : 34;

  return (
    <Svg className="plot" title={chart.title} size={size} fontSize={FONT} textAnchor="middle">
      <Ticks
        side="bottom"
        at={bottom}
        scale={scales.x}
        values={across.ticks}
        format={figure}
        gap={6}
        grid={bottom - top}
      />
      <Ticks
        side="left"
        at={MARGIN.left}
        scale={scales.y}
        values={up.ticks}
        format={figure}
        gap={5}
        grid={right - MARGIN.left}
      />
      <text x={(MARGIN.left + right) / 2} y={size.height - 5}>
        {chart.x.label}
      </text>
      <text transform={`${translate(11, (lastEntry.y + bottom) / 2)} rotate(-90)`}>{chart.y.label}</text>
      {front && <path className="front" d={pathThrough(front, scales)} />}
      {chart.series.map((series, index) => (
        <SeriesMarks
          key={series.name}
          {...props}
          series={series}
          index={index}
          scales={scales}
          keyEntry={key[index]}
          area={area}
        />
      ))}
      {front && <path className="front" d={`M${lastEntry.x - 8} ${lastEntry.y}h14`} />}
      {key.map(({ name, x, y }) => (
        <text key={name} x={x + 9} y={y + 4} textAnchor="start">
          {name}
        </text>
      ))}
      {marks
        .filter(({ chosen }) => chosen)
        .map((mark) => (
          <Callout key={mark.label} mark={mark} callout={callout} scales={scales} width={size.width} />
        ))}
    </Svg>
  );
}
