// Every point of a toy curve, and the step of the group law that leads to kP.

import { range } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { ReactElement, ReactNode } from 'react';
import { clamp } from '../../shared/numbers';
import type { CurvePlot } from '../../wasm/core';
import { classes } from '../ui/classes';
import type { Size } from '../ui/size';
import { FitText } from './FitText';
import { Svg, translate } from './Svg';
import type { Scale } from './Ticks';
import { Ticks } from './Ticks';
import './field.css';

type Coordinates = [number, number];

interface Plane {
  plot: CurvePlot;
  x: Scale;
  y: Scale;
  /** That of a point. */
  radius: number;
  font: number;
}

function nameOf(k: number): string {
  return k === 1 ? 'P' : `${k}P`;
}

/** The line through P and (k − 1)P meets the curve a third time in −kP, whose mirror image is kP. */
function groupLaw({
  multiples,
  multiple: k,
}: CurvePlot): Record<'base' | 'before' | 'opposite' | 'result', Coordinates | undefined> {
  const before = multiples[k - 2];
  return {
    base: multiples[0],
    before,
    opposite: before && multiples[multiples.length - k],
    result: multiples[k - 1],
  };
}

function Chord({ plot, x, y, radius }: Plane): ReactElement {
  const { opposite, result } = groupLaw(plot);
  const side = radius * 0.9;
  return (
    <>
      {plot.line.map(([across, up]) => (
        <rect
          key={across}
          className="line"
          x={x(across) - side / 2}
          y={y(up) - side / 2}
          width={side}
          height={side}
        />
      ))}
      {result && opposite && (
        <path className="mirror" d={`M${x(result[0])} ${y(opposite[1])}V${y(result[1])}`} />
      )}
    </>
  );
}

function Dots({ plot, x, y, radius, onPick }: Plane & Pick<Props, 'onPick'>): ReactElement[] {
  return plot.points.map(([across, up]) => {
    const k = 1 + plot.multiples.findIndex((other) => other[0] === across && other[1] === up);
    const isMultiple = k > 0;
    const place = `(${across}, ${up})`;
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: typing k does the same from the keyboard.
      <circle
        key={place}
        className={classes('point', isMultiple && 'multiple')}
        cx={x(across)}
        cy={y(up)}
        r={radius}
        onClick={() => isMultiple && onPick(k)}
      >
        <title>{isMultiple ? `${nameOf(k)} = ${place}` : place}</title>
      </circle>
    );
  });
}

/** The points of the group law's step. Each label has a corner of its own, since points may coincide. */
function Marked({ plot, x, y, radius, font }: Plane): ReactNode {
  const k = plot.multiple;
  const { base, before, opposite, result } = groupLaw(plot);
  const marked = [
    { label: 'P', point: base, tone: 'tone-multiplier', right: true, above: true },
    { label: nameOf(k - 1), point: k > 2 && before, tone: 'tone-multiplier', right: false, above: true },
    { label: `−${nameOf(k)}`, point: opposite, tone: 'tone-control', right: true, above: false },
    { label: nameOf(k), point: k > 1 && result, tone: 'tone-adder', right: false, above: false },
  ];
  return marked.map(
    ({ label, point, tone, right, above }) =>
      point && (
        <g
          key={tone + label}
          className={`marked inert ${tone}`}
          transform={translate(x(point[0]), y(point[1]))}
        >
          <circle r={radius + 2.5} />
          <text
            x={right ? radius + 5 : -radius - 5}
            y={font * (above ? -0.3 : 0.9)}
            textAnchor={right ? 'start' : 'end'}
            fontSize={font * 1.15}
          >
            {label}
          </text>
        </g>
      ),
  );
}

function Key({ plot, font, side, beside }: Plane & { side: number; beside: boolean }): ReactElement[] {
  const { points, multiples, multiple: k } = plot;
  const others = points.length - multiples.length;
  const entries = [
    { mark: '', text: `${points.length} points, and infinity` },
    { mark: 'point multiple', text: `${multiples.length} multiples of P` },
  ];
  if (others > 0) entries.push({ mark: 'point', text: `${others} others` });
  if (plot.line.length > 0)
    entries.push({ mark: 'line', text: k === 2 ? 'tangent at P' : `line through P and ${nameOf(k - 1)}` });
  if (k === 0) entries.push({ mark: '', text: 'kP is infinity' });

  const place = (row: number): string =>
    beside
      ? translate(side + font * 1.6, font * (1 + 1.6 * row))
      : translate(0, side + font * (2.9 + 1.4 * row));
  return entries.map(({ mark, text }, row) => (
    <g key={text} className="key" transform={place(row)}>
      {mark === 'line' && <rect className="line" x={-2} y={-font * 0.5} width={4} height={4} />}
      {mark.startsWith('point') && <circle className={mark} cy={-font * 0.35} r={4} />}
      <FitText text={text} size={font} room={beside ? font * 12.4 : side} x={mark ? 9 : -4} bold={!mark} />
    </g>
  ));
}

interface Props {
  plot: CurvePlot;
  size: Size;
  /** Is told the k of the multiple kP that was clicked. */
  onPick: (k: number) => void;
}

export function Points({ plot, size, onPick }: Props): ReactElement {
  const { width, height } = size;
  const font = clamp(Math.min(width, height) / 32, 11, 15);
  const left = font * 3.4;
  const top = font * 1.2;
  // The plane is a square, with the key beside it or below it, wherever that leaves it larger.
  const sideWith = (across: number, down: number): number =>
    Math.min(width - left - font * across, height - top - font * down);
  const beside = sideWith(14.2, 2) > sideWith(2, 8.4);
  const side = beside ? sideWith(14.2, 2) : sideWith(2, 8.4);
  const spare = Math.max(0, width - left - side - font * (beside ? 15 : 2));

  const x = scaleLinear([-1, plot.size], [0, side]);
  const y = scaleLinear([-1, plot.size], [side, 0]);
  const plane = { plot, x, y, font, radius: clamp(side / plot.size / 2.6, 2, 7) };
  const quarters = range(4).map((quarter) => Math.round((quarter * plot.size) / 4));
  const ticks = [...quarters, plot.size - 1];
  const labels = (axis: string) => (tick: number) => (tick === 0 ? `${axis} = 0` : String(tick));
  return (
    <Svg
      className="points"
      title="The points of the curve. Click a multiple of P to compute it"
      size={size}
      fontSize={font}
    >
      <g transform={translate(left + spare / 2, top)}>
        <rect className="track" width={side} height={side} rx={4} />
        <Ticks side="bottom" at={side} scale={x} values={ticks} format={labels('x')} gap={font / 2} />
        <Ticks side="left" at={0} scale={y} values={ticks} format={labels('y')} gap={4} />
        <Chord {...plane} />
        <Dots {...plane} onPick={onPick} />
        <Marked {...plane} />
        <Key {...plane} side={side} beside={beside} />
      </g>
    </Svg>
  );
}
