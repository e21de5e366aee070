// The dependencies of two key bits in a row, as in Fig. 5 and 6 of the paper.

import type { ReactElement } from 'react';
import type { Need, Pair } from '../../../../wasm/core';
import type { RoutineMoment } from '../../../state/moment';
import type { Size } from '../../../ui/size';
import { classes, pressable, progressOf } from '../../../views/marks';

/** The box in which the graph is drawn, and which is scaled to the view. */
const BOX = { width: 330, height: 300 };
const NODE = { width: 50, height: 20 };
/** e1 to e6: how far from the left, and in which of a bit's three rows. */
const PLACES = [
  [48, 0],
  [140, 0],
  [232, 0],
  [296, 1],
  [104, 1],
  [34, 2],
] as const;

function centre(node: number): [number, number] {
  const [x = 0, row = 0] = PLACES[node % PLACES.length] ?? [];
  return [x, 30 + 42 * row + (node < PLACES.length ? 0 : 168)];
}

function Arrow({ need, selected }: { need: Need; selected: boolean }): ReactElement {
  const [fromX, fromY] = centre(need.from);
  const [toX, toY] = centre(need.to);
  const lean = Math.max(-17, Math.min(17, (toX - fromX) / 7));
  const x1 = fromX + lean;
  const y1 = fromY + NODE.height / 2;
  const x2 = toX - lean;
  const y2 = toY - NODE.height / 2;
  // An edge that would cross the next bit's first row goes round it.
  const [bendX, bendY] =
    y2 - y1 > 140 && need.to % PLACES.length === 3 ? [toX + 6, y1 + 50] : [(x1 + x2) / 2, (y1 + y2) / 2];
  const angle = Math.atan2(y2 - bendY, x2 - bendX);
  const back = Math.min(26, Math.hypot(x2 - x1, y2 - y1) / 2 + 3);
  // A short edge has its label beside it.
  const aside = y2 - y1 < 40 ? 11 * Math.sign(x2 - x1) * (need.to % PLACES.length === 4 ? -1 : 1) : 0;
  return (
    <g
      className={classes(
        'need',
        need.completed ? 'completed' : 'started',
        need.tight && 'tight',
        selected && 'selected',
      )}
    >
      <path d={`M${x1} ${y1}Q${bendX} ${bendY} ${x2 - 5 * Math.cos(angle)} ${y2 - 5 * Math.sin(angle)}`} />
      <path
        className="head"
        d="M0 0l-7 -3.4v6.8z"
        transform={`translate(${x2} ${y2}) rotate(${(angle * 180) / Math.PI})`}
      />
      <text
        x={x2 - back * Math.cos(angle) + aside * Math.sin(angle)}
        y={y2 - back * Math.sin(angle) - aside * Math.cos(angle) + 3.5}
        fontSize={10}
        textAnchor="middle"
      >
        {need.register}
      </text>
    </g>
  );
}

export function TwoBits({
  moment,
  pair,
  size,
}: {
  moment: RoutineMoment;
  pair: Pair;
  size: Size;
}): ReactElement {
  const { routine, frame, start, selected } = moment;
  const needs = new Map(
    pair.needs.map((need) => [`${need.from} ${need.to}`, need]).reverse() as [string, Need][],
  );
  return (
    <svg
      className="two-bits"
      width={size.width}
      height={size.height}
      viewBox={`0 0 ${BOX.width} ${BOX.height}`}
    >
      <title>Dependencies of two key bits</title>
      {['This key bit', 'The next, with the same names for the registers'].map((name, bit) => (
        <g key={name} transform={`translate(0 ${168 * bit})`}>
          <rect
            className="track"
            x={3}
            y={bit ? 14 : 2}
            width={BOX.width - 6}
            height={bit ? 116 : 128}
            rx={8}
          />
          <text
            className="muted"
            x={bit ? BOX.width - 10 : 10}
            y={bit ? 123 : 14}
            fontSize={10}
            textAnchor={bit ? 'end' : 'start'}
          >
            {bit ? name : `${name}; beside each name, its cycle of issue`}
          </text>
        </g>
      ))}
      {[...needs].map(([key, need]) => (
        <Arrow key={key} need={need} selected={need.from === selected || need.to === selected} />
      ))}
      {pair.cycles.map((issue, node) => {
        const index = node % PLACES.length;
        const operation = routine.operations[index];
        if (!operation) return null;
        const name = node === index ? operation.id : `${operation.id}′`;
        const progress = progressOf(
          { ...operation, issue, write: issue + operation.busy - 1 },
          frame.cycle - start,
        );
        return (
          <g
            key={name}
            className={classes('operation tone-multiplier', progress, node === selected && 'selected')}
            transform={`translate(${centre(node).join(' ')})`}
            {...pressable(`${name}: ${operation.text}`, node === selected, () => moment.select(index))}
          >
            <title>{operation.text}</title>
            <rect className="body" x={-NODE.width / 2} y={-NODE.height / 2} {...NODE} rx={NODE.height / 2} />
            <text className="inside" x={-18} y={4} fontSize={12} fontWeight={600}>
              {name}
            </text>
            <text className="inside" x={19} y={4} fontSize={9.5} textAnchor="end">
              {issue}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
