// A routed core's critical path, laid over its datapath: a numbered stop on each block that it passes.

import { curveCatmullRom, line } from 'd3-shape';
import { type ReactElement, useContext } from 'react';
import type { Block } from '../../../wasm/core';
import { TypeFloor } from '../FitText';
import { translate } from '../Svg';

const RADIUS = 9;

/** The stops lie on a block's top edge, from its right corner on, where they hide no text. */
function stopsOf(blocks: Block[], path: string[]): [number, number][] {
  return path.flatMap((id, index): [number, number][] => {
    const rect = blocks.find((block) => block.id === id)?.rect;
    const earlierVisits = path.slice(0, index).filter((other) => other === id).length;
    return rect ? [[rect.x + rect.width - RADIUS - 2.4 * RADIUS * earlierVisits, rect.y + 2]] : [];
  });
}

export function CriticalPath({ blocks, path }: { blocks: Block[]; path: string[] }): ReactElement {
  const font = useContext(TypeFloor);
  const stops = stopsOf(blocks, path);
  const passed = blocks.filter(({ id }) => path.includes(id));
  return (
    <g className="critical-path">
      {passed.map(({ id, rect }) => (
        <rect key={id} rx={6} {...rect} />
      ))}
      <path d={line().curve(curveCatmullRom)(stops) ?? ''} />
      {stops.map(([x, y], index) => (
        <g key={`${x} ${y}`} transform={translate(x, y)}>
          <circle r={RADIUS} />
          <text y={4} fontSize={font} fontWeight={700} textAnchor="middle">
            {index + 1}
          </text>
        </g>
      ))}
    </g>
  );
}
