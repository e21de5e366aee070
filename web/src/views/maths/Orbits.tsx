// The Frobenius map on a toy Koblitz curve. With each digit every point moves on, and yet the curve stays the same.

import { range } from 'd3-array';
import { line } from 'd3-shape';
import type { ReactElement } from 'react';
import type { CurvePlot } from '../../../wasm/core';
import { superscript } from '../../run/values';
import type { Size } from '../../ui/size';
import { Svg } from '../Svg';
import { fontFor, Named, Plane } from './Plane';

/** The indexes of a point and of its images, until it comes back. */
function orbitOf({ frobenius }: CurvePlot, start: number): number[] {
  const orbit = [start];
  for (let next = frobenius[start]; next !== undefined && next !== start; next = frobenius[next])
    orbit.push(next);
  return orbit;
}

function nameAfter(maps: number): string {
  return ['P', 'τP'][maps] ?? `τ${superscript(maps)}P`;
}

export function Orbits({ plot, maps, size }: { plot: CurvePlot; maps: number; size: Size }): ReactElement {
  const font = fontFor(size);
  const base = plot.points.findIndex((point) => point.join() === plot.multiples[0]?.join());
  const placeOf = (index: number | undefined): [number, number] => plot.points[index ?? 0] ?? [0, 0];
  const own = orbitOf(plot, base);
  const now = maps % own.length;
  return (
    <Svg className="maths" title="The Frobenius map moves the points" size={size} fontSize={font}>
      <Plane plot={plot} room={size} font={font}>
        {(grid) => {
          const onScreen = (index: number | undefined): [number, number] => [
            grid.x(placeOf(index)[0]),
            grid.y(placeOf(index)[1]),
          ];
          return (
            <>
              <path className="orbit" d={`${line()(own.map(onScreen))}z`} />
              <path
                className="turned"
                d={line()([own[now], own[(now + 1) % own.length]].map(onScreen)) ?? ''}
              />
              {range(plot.points.length).map((index) => {
                const orbit = orbitOf(plot, index);
                const [x, y] = onScreen(orbit[maps % orbit.length]);
                return (
                  <circle
                    key={index}
                    className="point moving"
                    r={grid.radius}
                    style={{ transform: `translate(${x}px, ${y}px)` }}
                  />
                );
              })}
              {own.map((index, count) => (
                <Named
                  key={index}
                  grid={grid}
                  place={placeOf(index)}
                  text={nameAfter(count === now ? maps : count)}
                  tone={count === now ? 'tone-adder' : 'tone-converter'}
                  faint={count !== now}
                />
              ))}
            </>
          );
        }}
      </Plane>
    </Svg>
  );
}
