// What the schedule editor draws besides its lanes.

import { area, curveStepAfter } from 'd3-shape';
import type { ReactElement } from 'react';
import type { Hazard, Usage } from '../../../wasm/core';
import { classes } from '../../ui/classes';
import { RAM_PORTS } from '../ports';
import { translate } from '../Svg';
import type { Bar, GanttLayout } from './layout';

const PORT_ROW = 13;
export const PORT_ROWS = 2 * PORT_ROW + 4;
export const PRESSURE = 46;
/** More hazards than this would hide the schedule. */
export const HAZARDS_SHOWN = 12;

/** The cycles in which the RAM is read and written. */
export function Ports({
  bars,
  layout: { unit, bottom },
  selected,
}: {
  bars: Bar[];
  layout: GanttLayout;
  selected: string | undefined;
}): ReactElement {
  return (
    <g className="inert">
      {RAM_PORTS.map(({ name, cycleOf }, row) => (
        <g key={name} transform={translate(0, bottom + row * PORT_ROW)}>
          <text className="muted" x={-8} y={PORT_ROW - 3} fontSize={11} textAnchor="end">
            {name}
          </text>
          {bars.map(({ operation }) => {
            const { id, tone } = operation;
            const cycle = cycleOf(operation);
            return cycle === undefined ? null : (
              <g key={id} className={classes('operation', `tone-${tone}`, id === selected && 'selected')}>
                <rect
                  className="access"
                  x={cycle * unit}
                  y={2}
                  width={Math.max(unit - 1, 1.5)}
                  height={PORT_ROW - 3}
                  rx={1}
                />
              </g>
            );
          })}
        </g>
      ))}
    </g>
  );
}

/** The register pressure. */
export function Pressure({
  usage: { alive },
  length,
  unit,
  top,
}: {
  usage: Usage;
  length: number;
  unit: number;
  top: number;
}): ReactElement {
  const steps = alive.filter(([cycle]) => cycle < length);
  const peak = Math.max(1, ...steps.map(([, values]) => values));
  const draw = area<[number, number]>()
    .curve(curveStepAfter)
    .x(([cycle]) => cycle * unit)
    .y0(PRESSURE)
    .y1(([, values]) => PRESSURE - (values / peak) * (PRESSURE - 6));
  return (
    <g className="inert" transform={translate(0, top)} fontSize={11}>
      <text className="muted" x={-8} y={PRESSURE / 2 + 2} textAnchor="end">
        values alive
      </text>
      <text className="muted" x={-8} y={PRESSURE / 2 + 14} textAnchor="end">
        at most {peak}
      </text>
      <path className="pressure" d={draw([...steps, [length, steps.at(-1)?.[1] ?? 0]]) ?? ''} />
    </g>
  );
}

interface Spot {
  x: number;
  y: number;
}

/** A curve between two spots, and its apex. It bows down if they are level, and else to the side that has room. */
function arc(from: Spot, to: Spot, bow: number): Spot & { path: string } {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const level = from.y === to.y;
  const sideways = middle.x > 70 ? -bow : bow;
  const dx = level ? 0 : sideways;
  const dy = level ? bow : 0;
  // A quadratic curve goes half the way to its control point.
  const path = `M${from.x} ${from.y}Q${middle.x + 2 * dx} ${middle.y + 2 * dy} ${to.x} ${to.y}`;
  return { path, x: middle.x + dx, y: middle.y + dy };
}

/** Each hazard as a line between its two operations, with its number in the list. */
export function Hazards({
  hazards,
  layout: { bars, unit, row },
}: {
  hazards: Hazard[];
  layout: GanttLayout;
}): ReactElement {
  return (
    <g className="inert">
      {hazards.slice(0, HAZARDS_SHOWN).map(({ operations, sentence }, index) => {
        const [own, other = own] = operations.map((id) => bars.find(({ operation }) => operation.id === id));
        if (!own || !other) return null;
        const middleOf = ({ operation, top }: Bar): Spot => ({
          x: (operation.issue + 0.5) * unit,
          y: top + row / 2,
        });
        // It bows further with each hazard, so that two between near operations stay apart.
        const { path, x, y } = arc(middleOf(own), middleOf(other), 20 + 17 * (index % 3));
        return (
          <g key={sentence} className="hazard">
            <path d={path} />
            <circle cx={x} cy={y} r={8} />
            <text x={x} y={y + 3.7} fontSize={11} textAnchor="middle">
              {index + 1}
            </text>
          </g>
        );
      })}
    </g>
  );
}
