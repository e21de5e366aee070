// The point hopping to kP. While the machine works on a sum, its line appears, then the third point, then the mirror image.

import { group, range } from 'd3-array';
import type { ReactElement } from 'react';
import type { CurvePlot, Hop, Line, Multiple } from '../../../wasm/core';
import { nameOf } from '../../run/hops';
import type { Size } from '../../ui/size';
import { Svg } from '../Svg';
import { fontFor, type Grid, Named, Plane } from './Plane';

/** The shares of a hop's cycles after which its third point appears, and its sum. */
const THIRD_AT = 0.3;
const SUM_AT = 0.65;

/** Over a prime field a line leaves the plane at one edge, and comes back at the opposite one. */
function WrappedLine({
  line: { heights, slope },
  grid: { x, y, side, radius },
}: {
  line: Line;
  grid: Grid;
}): ReactElement {
  const p = heights.length;
  const stroke = (wraps: number): string => {
    const heightAt = (across: number): number => (heights[0] ?? 0) + (slope ?? 0) * across + wraps * p;
    return `M${x(-1)} ${y(heightAt(-1))}L${x(p)} ${y(heightAt(p))}`;
  };
  const most = Math.abs(slope ?? 0) + 1;
  const inset = x(-0.5);
  const inner = side - 2 * inset;
  return (
    <>
      {slope !== undefined && (
        <svg
          x={inset}
          y={inset}
          width={inner}
          height={inner}
          viewBox={`${inset} ${inset} ${inner} ${inner}`}
          aria-hidden="true"
        >
          <path
            className="chord"
            d={range(-most, most + 1)
              .map(stroke)
              .join('')}
            opacity={most > 20 ? 0.25 : 0.7}
          />
        </svg>
      )}
      {heights.map((height, across) => (
        <rect
          key={String(across)}
          className="on-line"
          x={x(across) - radius / 2}
          y={y(height) - radius / 2}
          width={radius}
          height={radius}
        />
      ))}
    </>
  );
}

interface Mark {
  multiple: Multiple;
  tone: string;
  faint?: boolean;
}

/** What has a name at some point of a hop. Later marks give the colour where several share a place. */
function marksOf(earlier: Hop[], hop: Hop, share: number): Mark[] {
  const trail = hop.doubled
    ? []
    : earlier.map(({ sum }) => ({ multiple: sum, tone: 'tone-memory', faint: true }));
  const marks: Mark[] = [...trail];
  if (share < 1) marks.push(...hop.terms.map((multiple) => ({ multiple, tone: 'tone-multiplier' })));
  if (share >= THIRD_AT && share < 1 && hop.line) marks.push({ multiple: hop.third, tone: 'tone-control' });
  if (share >= SUM_AT)
    marks.push(
      ...[hop.sum, ...(hop.doubled?.slice(1) ?? [])].map((multiple) => ({ multiple, tone: 'tone-adder' })),
    );
  return marks;
}

function Marks({ marks, grid }: { marks: Mark[]; grid: Grid }): ReactElement[] {
  const byPlace = group(marks, ({ multiple }) => multiple.place?.join());
  return [...byPlace].flatMap(([key, sharing]) => {
    const top = sharing.at(-1);
    const names = sharing.filter(({ faint }) => faint === top?.faint).map(({ multiple }) => nameOf(multiple));
    const text = [...new Set(names)].slice(-2).join(' = ');
    return top?.multiple.place
      ? [
          <Named
            key={key}
            grid={grid}
            place={top.multiple.place}
            text={text}
            tone={top.tone}
            faint={top.faint}
          />,
        ]
      : [];
  });
}

/** The ring that travels: from the first term along the line to the third point, and across to the sum. */
function Traveller({
  hop,
  share,
  grid: { x, y, radius },
}: {
  hop: Hop;
  share: number;
  grid: Grid;
}): ReactElement | null {
  const onTheWay = hop.line && share >= THIRD_AT ? hop.third : hop.terms[0];
  const stop = share >= SUM_AT ? hop.sum : onTheWay;
  const place = stop.place ?? hop.sum.place;
  return place ? (
    <circle
      className="traveller"
      r={radius + 6}
      style={{ transform: `translate(${x(place[0])}px, ${y(place[1])}px)` }}
    />
  ) : null;
}

export interface WalkProps {
  plot: CurvePlot;
  hops: Hop[];
  cycle: number;
}

/** The same as a part of a larger drawing. */
export function WalkPlane({
  plot,
  hops,
  cycle,
  room,
  font,
}: WalkProps & { room: Size; font: number }): ReactElement {
  const index = hops.findLastIndex(({ start }) => start <= cycle);
  const hop = hops[index];
  // A hop stays drawn over the few cycles before the next one. Only the last is cleared away.
  const limit = index === hops.length - 1 ? 1 : 0.99;
  const share = hop ? Math.min((cycle - hop.start) / (hop.end - hop.start), limit) : 0;
  const base: Mark = {
    multiple: { j: 1, place: plot.multiples[0] },
    tone: 'tone-memory',
    faint: hop !== undefined,
  };
  const third = hop?.line && hop.third.place;
  const sum = hop?.sum.place;
  return (
    <Plane plot={plot} room={room} font={font}>
      {(grid) => (
        <>
          {hop?.line && share < 1 && <WrappedLine line={hop.line} grid={grid} />}
          {plot.points.map(([across, up]) => (
            <circle
              key={`${across} ${up}`}
              className="point"
              cx={grid.x(across)}
              cy={grid.y(up)}
              r={grid.radius}
            />
          ))}
          {third && sum && share >= SUM_AT && share < 1 && (
            <path className="mirror" d={`M${grid.x(sum[0])} ${grid.y(third[1])}V${grid.y(sum[1])}`} />
          )}
          {hop && <Traveller hop={hop} share={share} grid={grid} />}
          <Marks marks={[base, ...(hop ? marksOf(hops.slice(0, index), hop, share) : [])]} grid={grid} />
        </>
      )}
    </Plane>
  );
}

export function Walk({ size, ...props }: WalkProps & { size: Size }): ReactElement {
  const font = fontFor(size);
  return (
    <Svg
      className="maths walk"
      title="The multiples of P that the machine goes through"
      size={size}
      fontSize={font}
    >
      <WalkPlane {...props} room={size} font={font} />
    </Svg>
  );
}
