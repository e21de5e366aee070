// The datapath's wires, and the names of the values on them.

import { line } from 'd3-shape';
import type { ReactElement } from 'react';
import { memo, useContext } from 'react';
import type { Wire } from '../../../wasm/core';
import { classes } from '../../ui/classes';
import { TypeFloor } from '../FitText';
import { textWidth } from '../ruler';
import { degrees, translate } from '../Svg';

interface WireProps {
  wire: Wire;
  active: boolean;
  selected: boolean;
}

/** Most wires stay as they are from one cycle to the next, and are not drawn again. */
export const WireMark = memo(function WireMark({ wire, active, selected }: WireProps): ReactElement {
  const [x = 0, y = 0] = wire.points.at(-1) ?? [];
  const [fromX = 0, fromY = 0] = wire.points.at(-2) ?? [];
  const dx = Math.sign(x - fromX);
  const dy = Math.sign(y - fromY);
  // The line stops short, so that it does not blunt its arrowhead.
  const path = line()([...wire.points.slice(0, -1), [x - 5 * dx, y - 5 * dy]]);
  return (
    <g className={classes('wire', `tone-${wire.tone}`, active && 'active', selected && 'selected')}>
      <path d={path ?? ''} />
      <path
        className="arrow"
        d="M0 0l-7 -3.6v7.2z"
        transform={`${translate(x, y)} rotate(${degrees(Math.atan2(dy, dx))})`}
      />
    </g>
  );
});

/**
 * A token's way from the wire's source to where it rests. That is on the last level stretch, or on the final drop if
 * that stretch is too short to hold it.
 */
function routeOf({ points }: Wire, width: number): [number, number][] {
  const legs = points.slice(1).map(([x, y], index) => {
    const [fromX = 0, fromY = 0] = points[index] ?? [];
    return { index, x, y, fromX, fromY };
  });
  const level = legs.findLast(({ y, fromY }) => y === fromY);
  const last = legs.at(-1);
  if (!level || !last) return [];
  if (level.x - level.fromX > 22)
    return [...points.slice(0, level.index + 1), [level.x - width / 2 - 8, level.y]];
  return [...points.slice(0, last.index + 1), [last.x, (last.y + last.fromY) / 2 - 14]];
}

interface TokenProps {
  wire: Wire;
  name: string;
  animated: boolean;
}

/** The name of what a wire carries. It travels from the source, and rests near the sink. */
export function Token({ wire, name, animated }: TokenProps): ReactElement {
  const font = useContext(TypeFloor);
  const width = textWidth(name, font, true) + 12;
  const route = routeOf(wire, width);
  const rest = route.at(-1);
  if (!rest) return <g />;
  const [restX, restY] = rest;
  const path = line()(route.map(([x, y]) => [x - restX, y - restY]));
  return (
    <g transform={translate(restX, restY)}>
      <g
        className={classes('token', `tone-${wire.tone}`, animated && 'travels')}
        style={animated ? { offsetPath: `path("${path}")` } : undefined}
      >
        <rect x={-width / 2} y={-7} width={width} height={14} rx={7} />
        <text y={3.5} fontSize={font} fontWeight={600} textAnchor="middle">
          {name}
        </text>
      </g>
    </g>
  );
}
