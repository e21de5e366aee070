// An axis's labels and grid lines, drawn by d3-axis.

import { axisBottom, axisLeft, axisTop } from 'd3-axis';
import type { ScaleContinuousNumeric } from 'd3-scale';
import { select } from 'd3-selection';
import type { ReactElement } from 'react';
import { memo, useLayoutEffect, useRef } from 'react';
import { translate } from './Svg';

const AXES = { left: axisLeft, top: axisTop, bottom: axisBottom };
/** With `flush`, a label this near the axis's start begins at its tick, where centred it would be cut off. */
const NEAR_START = 8;

export type Scale = ScaleContinuousNumeric<number, number>;

interface Props {
  side: keyof typeof AXES;
  /** Where the axis lies: its x on the left, and else its y. */
  at: number;
  scale: Scale;
  values: number[];
  format: (value: number) => string;
  /** From the axis to its labels. */
  gap: number;
  /** The length of the grid lines, if there are any. */
  grid?: number;
  fontSize?: number;
  flush?: boolean;
  /** Moves the labels to the right of their lines. */
  shift?: number;
}

function draw(group: SVGGElement, props: Props): void {
  const { side, scale, values, format, gap, grid = 0, fontSize, flush, shift } = props;
  const axis = AXES[side]<number>(scale)
    .tickValues(values)
    .tickFormat(format)
    .tickSizeInner(-grid)
    .tickPadding(gap)
    .offset(0);
  const drawn = select(group).call(axis);
  // The labels take the view's font, and the axis has no line of its own.
  drawn.attr('font-family', null).attr('font-size', fontSize ?? null);
  drawn.selectAll(grid > 0 ? '.domain' : '.domain, line').remove();

  const [start = 0] = scale.range();
  drawn
    .selectAll<SVGTextElement, number>('text')
    .attr('dx', shift ?? null)
    .attr('text-anchor', (value) => (flush && scale(value) < start + NEAR_START ? 'start' : null));
}

/** All that decides the picture. Playback draws the views in every frame, and their axes seldom change. */
function signatureOf({ scale, values, format, ...rest }: Props): string {
  return JSON.stringify([rest, values.map(scale), values.map(format)]);
}

export const Ticks = memo(
  function Ticks(props: Props): ReactElement {
    const group = useRef<SVGGElement>(null);
    useLayoutEffect(() => {
      if (group.current) draw(group.current, props);
    });
    const { side, at } = props;
    return (
      <g ref={group} className="ticks" transform={side === 'left' ? translate(at, 0) : translate(0, at)} />
    );
  },
  (before, after) => signatureOf(before) === signatureOf(after),
);
