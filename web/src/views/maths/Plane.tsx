// The plane of a toy curve, with all of its points. Other views draw on it.

import { range } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { ReactElement, ReactNode } from 'react';
import { clamp } from '../../../shared/numbers';
import type { CurvePlot, Place } from '../../../wasm/core';
import type { Size } from '../../ui/size';
import { translate } from '../Svg';
import { type Scale, Ticks } from '../Ticks';
import './maths.css';

export interface Grid {
  x: Scale;
  y: Scale;
  side: number;
  /** That of a point. */
  radius: number;
  font: number;
}

/** The type of a view that may fill a slide. */
export function fontFor({ width, height }: Size): number {
  return clamp(Math.min(width / 34, height / 28), 12, 18);
}

interface Props {
  plot: CurvePlot;
  /** The plane lies in the middle of this. */
  room: Size;
  font: number;
  children: (grid: Grid) => ReactNode;
}

export function Plane({ plot, room, font, children }: Props): ReactElement {
  const left = font * 3.2;
  const side = Math.max(40, Math.min(room.width - left - font, room.height - font * 2.6));
  const x = scaleLinear([-1, plot.size], [0, side]);
  const y = scaleLinear([-1, plot.size], [side, 0]);
  const ticks = [...range(4).map((quarter) => Math.floor((quarter * plot.size) / 4)), plot.size - 1];
  const labels = (axis: string) => (tick: number) => (tick === 0 ? `${axis} = 0` : String(tick));
  const grid = { x, y, side, font, radius: clamp(side / plot.size / 4, 2, 7) };
  return (
    <g transform={translate(left + Math.max(0, room.width - left - font - side) / 2, font * 0.7)}>
      <rect className="track" width={side} height={side} rx={6} />
      <Ticks side="bottom" at={side} scale={x} values={ticks} format={labels('x')} gap={font / 2} />
      <Ticks side="left" at={0} scale={y} values={ticks} format={labels('y')} gap={4} />
      {children(grid)}
    </g>
  );
}

interface LabelProps {
  grid: Grid;
  place: Place;
  text: string;
  tone: string;
  faint?: boolean;
}

/** A named point. Its name stands on the side that has room. */
export function Named({
  grid: { x, y, side, radius, font },
  place,
  text,
  tone,
  faint,
}: LabelProps): ReactElement {
  const direction = x(place[0]) > side * 0.72 ? -1 : 1;
  return (
    <g className={`named inert ${tone}`} transform={translate(x(place[0]), y(place[1]))}>
      <circle r={radius + (faint ? 0.5 : 2.5)} />
      <text
        x={direction * (radius + 7)}
        y={font * 0.35}
        textAnchor={direction > 0 ? 'start' : 'end'}
        fontSize={faint ? font : font * 1.2}
        fontWeight={faint ? 400 : 700}
      >
        {text}
      </text>
    </g>
  );
}
