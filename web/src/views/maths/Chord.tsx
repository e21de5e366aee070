// Chord and tangent over the reals, to drag by hand. Beside it, the same rule over the toy's field.

import { extent, leastIndex } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import type { KeyboardEvent, PointerEvent, ReactElement } from 'react';
import { clamp } from '../../../shared/numbers';
import type { RealCurve, RealSum } from '../../../wasm/core';
import { numeral } from '../../run/values';
import type { Size } from '../../ui/size';
import { Svg, translate } from '../Svg';
import { fontFor } from './Plane';
import { WalkPlane, type WalkProps } from './Walk';

type Point = [number, number];

/** Two of the curve's points, as indexes into all of its pieces. */
export type Pair = [number, number];

/** A point that is dragged within so many pixels of the other becomes the same, and the chord a tangent. */
const SNAP = 12;
const KEY_STEPS: Record<string, number> = { ArrowRight: 4, ArrowUp: 4, ArrowLeft: -4, ArrowDown: -4 };

/** Two points whose line meets the curve again within the picture. */
export function usualPair({ pieces }: RealCurve, isTangent: boolean): Pair {
  const last = pieces.at(-1)?.length ?? 0;
  const along = (share: number): number => pieces.flat().length - last + Math.round(share * last);
  return [along(0.56), along(isTangent ? 0.56 : 0.68)];
}

interface RealProps {
  curve: RealCurve;
  pair: Pair;
  /** That of the pair, unless it is infinity. */
  sum: RealSum | undefined;
  onMove: (pair: Pair) => void;
}

function equationOf({ a, b }: RealCurve): string {
  const term = (factor: number, power: string): string => {
    const size = Math.abs(factor) === 1 && power ? '' : Math.abs(factor);
    return factor === 0 ? '' : ` ${factor < 0 ? '−' : '+'} ${size}${power}`;
  };
  return `y² = x³${term(a, 'x')}${term(b, '')}`;
}

function RealPlane({
  curve,
  pair,
  sum,
  onMove,
  room,
  font,
}: RealProps & { room: Size; font: number }): ReactElement {
  const points = curve.pieces.flat();
  const [left = 0, right = 1] = extent(points, ([across]) => across);
  const [low = 0, high = 1] = extent(points, ([, up]) => up);
  const x = scaleLinear([left - (right - left) / 6, right], [0, room.width]);
  const y = scaleLinear([low, high], [room.height, 0]);
  const onScreen = ([across, up]: Point): Point => [x(across), y(up)];
  const [p = [0, 0], q = p] = pair.map((index) => points[index]);
  const isTangent = pair[0] === pair[1];

  const move = (which: number, index: number): void =>
    onMove(which === 0 ? [index, pair[1]] : [pair[0], index]);
  const drag = (which: number) => (event: PointerEvent<SVGGElement>) => {
    const matrix =
      event.currentTarget.parentElement instanceof SVGGraphicsElement &&
      event.currentTarget.parentElement.getScreenCTM();
    if (!matrix || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const pointer = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix.inverse());
    const distanceTo = (point: Point): number => Math.hypot(x(point[0]) - pointer.x, y(point[1]) - pointer.y);
    const isOnOther = distanceTo(which === 0 ? q : p) < SNAP;
    move(which, (isOnOther ? pair[1 - which] : leastIndex(points, distanceTo)) ?? 0);
  };
  const nudge = (which: number) => (event: KeyboardEvent) => {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const wanted = clamp((pair[which] ?? 0) + step, 0, points.length - 1);
    const other = pair[1 - which] ?? 0;
    move(which, Math.abs(wanted - other) < 4 ? other : wanted);
  };

  const heightAt = (across: number): number => p[1] + (sum?.slope ?? 0) * (across - p[0]);
  const chord = sum
    ? x.domain().map((across): Point => [across, heightAt(across)])
    : [low, high].map((up): Point => [p[0], up]);
  const sumName = isTangent ? '2P' : 'P + Q';
  const isInSight = sum !== undefined && sum.sum[0] <= right;
  const label = (text: string): ReactElement => (
    <text x={-6} y={-font} textAnchor="end" fontSize={font * 1.2} fontWeight={700}>
      {text}
    </text>
  );
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it only clips, within a drawing that has one.
    <svg {...room}>
      <g>
        <rect className="track" {...room} rx={6} />
        <path className="axis" d={`M0 ${y(0)}H${room.width}M${x(0)} 0V${room.height}`} />
        {curve.pieces.map((piece, index) => (
          <path
            key={piece[0]?.join()}
            className="curve"
            d={`${line()(piece.map(onScreen))}${index < curve.pieces.length - 1 ? 'z' : ''}`}
          />
        ))}
        <path className="chord" d={line()(chord.map(onScreen)) ?? ''} />
        {sum && isInSight && (
          <>
            <path className="mirror" d={line()([sum.third, sum.sum].map(onScreen)) ?? ''} />
            <g className="named tone-control" transform={translate(...onScreen(sum.third))}>
              <circle r={7} />
              <text x={12} y={sum.third[1] > 0 ? font * 1.3 : -font * 0.6} fontWeight={700}>
                {isTangent ? '−2P' : '−(P + Q)'}
              </text>
            </g>
            <g className="named tone-adder" transform={translate(...onScreen(sum.sum))}>
              <circle r={7} />
              <text
                x={-12}
                y={sum.sum[1] > 0 ? -font * 0.6 : font * 1.3}
                textAnchor="end"
                fontSize={font * 1.2}
                fontWeight={700}
              >
                {sumName}
              </text>
            </g>
          </>
        )}
        {!isInSight && (
          <text x={font} y={room.height - font} fontWeight={600}>
            {sum ? `${sumName} lies far out to the right.` : `The line is vertical: ${sumName} is infinity.`}
          </text>
        )}
        {[p, q].map((point, which) => (
          <g
            key={String(which)}
            className="named handle tone-multiplier"
            transform={translate(...onScreen(point))}
            role="slider"
            tabIndex={0}
            aria-label={`${'PQ'[which]}, along the curve`}
            aria-valuemin={0}
            aria-valuemax={points.length - 1}
            aria-valuenow={pair[which]}
            aria-valuetext={point.map((value) => value.toFixed(2)).join(', ')}
            onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
            onPointerMove={drag(which)}
            onKeyDown={nudge(which)}
          >
            <circle className="grip" r={16} />
            <circle r={8} />
            {isTangent ? which === 1 && label('P = Q') : label('PQ'[which] ?? '')}
          </g>
        ))}
      </g>
    </svg>
  );
}

export function Chord({
  size,
  plot,
  hops,
  cycle,
  ...real
}: RealProps & WalkProps & { size: Size }): ReactElement {
  const isWide = size.width > size.height;
  const half = isWide
    ? { width: size.width / 2, height: Math.min(size.height, size.width * 0.58) }
    : { ...size, height: size.height / 2 };
  const margin = isWide ? (size.height - half.height) / 2 : 0;
  const font = fontFor(half);
  const head = font * 1.8;
  const room = { width: half.width, height: half.height - head };
  const side = Math.min(room.width - 2 * font, 1.3 * room.height);
  const realRoom = { width: side, height: Math.min(side, room.height - font) };
  const heading = (text: string): ReactElement => (
    <text x={half.width / 2} y={font * 1.3} textAnchor="middle" fontWeight={600}>
      {text}
    </text>
  );
  return (
    <Svg
      className="maths walk"
      title="Chord and tangent"
      size={size}
      viewBox={`0 ${-margin} ${size.width} ${size.height}`}
      fontSize={font}
    >
      {heading(`${equationOf(real.curve)} over the reals`)}
      <g transform={translate((half.width - side) / 2, head + font * 0.7)}>
        <RealPlane {...real} room={realRoom} font={font} />
      </g>
      <g transform={isWide ? translate(half.width, 0) : translate(0, half.height)}>
        {heading(`The same modulo ${numeral(plot.size)}, at the cursor`)}
        <g transform={translate(0, head)}>
          <WalkPlane plot={plot} hops={hops} cycle={cycle} room={room} font={font} />
        </g>
      </g>
    </Svg>
  );
}
