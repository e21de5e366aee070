// The modulo reservation table of a software-pipelined loop: one interval, with the operations of every iteration
// that is under way in it. An operation that runs past the interval's end goes on at its start.

import { range } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import type { LaneView, OperationView, RoutineView } from '../../../wasm/core';
import { classes } from '../../ui/classes';
import type { Size } from '../../ui/size';
import { FitText } from '../FitText';
import { pressable } from '../pressing';
import { textWidth } from '../ruler';
import { baselineAt, Svg } from '../Svg';
import type { Scale } from '../Ticks';
import { Ticks } from '../Ticks';
import './kernel.css';

const LEFT = 88;
const RIGHT = 48;
const AXIS = 16;
const FONT = 11;

interface Props {
  routine: RoutineView;
  lanes: LaneView[];
  size: Size;
  /** The cycle of the interval that the run is in. */
  cursor?: number | undefined;
  selected?: number | undefined;
  onSelect: (operation: number) => void;
}

/** The one or two stretches of the interval in which an operation holds its unit. */
function stretchesOf({ issue, busy }: OperationView, interval: number): [number, number][] {
  const start = issue % interval;
  const end = start + busy;
  if (end <= interval) return [[start, end]];
  return [
    [start, interval],
    [0, end - interval],
  ];
}

interface BarProps {
  operation: OperationView;
  interval: number;
  x: Scale;
  top: number;
  height: number;
}

function Bars({ operation, interval, x, top, height }: BarProps): ReactElement[] {
  // A prime marks an operation of the iteration before, and two one of the iteration before that.
  const primes = '′'.repeat(Math.floor(operation.issue / interval));
  return stretchesOf(operation, interval).map(([from, to]) => {
    const width = x(to) - x(from);
    const label = [operation.text, operation.name, operation.id]
      .map((text) => text + primes)
      .find((text) => textWidth(text, 0.85 * FONT) + 4 <= width);
    return (
      <g key={from}>
        <rect x={x(from) + 0.5} y={top} width={Math.max(width - 1, 2)} height={height} rx={2} />
        {label && (
          <FitText
            text={label}
            size={FONT}
            room={width - 4}
            x={x(from) + width / 2}
            y={baselineAt(top + height / 2, FONT)}
            textAnchor="middle"
          />
        )}
      </g>
    );
  });
}

export function Kernel({ routine, lanes, size, cursor, selected, onSelect }: Props): ReactElement {
  const { length: interval, operations } = routine;
  const x = scaleLinear([0, interval], [LEFT, size.width - RIGHT]);
  const busyOf = (lane: number): number =>
    operations.reduce((cycles, operation) => cycles + (operation.lane === lane ? operation.busy : 0), 0);
  const shown = range(lanes.length).filter((lane) => lanes[lane]?.tone !== 'memory' || busyOf(lane) > 0);
  const pitch = Math.min(54, (size.height - AXIS - 2) / shown.length);
  const topOf = (lane: number): number => AXIS + pitch * shown.indexOf(lane);
  const bottom = AXIS + pitch * shown.length;
  const ticks = x.ticks(size.width / 70).filter((tick) => Number.isInteger(tick) && tick < interval);

  return (
    <Svg
      className="kernel"
      title={`Modulo reservation table of ${routine.title}`}
      size={size}
      fontSize={FONT}
    >
      <text className="muted" x={LEFT - 12} y={10} fontSize={11} textAnchor="end">{`mod ${interval}`}</text>
      <text className="muted" x={size.width - 7} y={10} fontSize={11} textAnchor="end">
        busy
      </text>
      {shown.map((lane) => {
        const baseline = baselineAt(topOf(lane) + pitch / 2, FONT);
        return (
          <g key={lane} className={`tone-${lanes[lane]?.tone}`} textAnchor="end">
            <text className="unit-name" x={LEFT - 8} y={baseline}>
              {lanes[lane]?.name}
            </text>
            <rect
              className="free"
              x={LEFT}
              y={topOf(lane) + 1}
              width={x(interval) - LEFT}
              height={pitch - 2}
            />
            <text
              className="muted"
              x={size.width - 7}
              y={baseline}
            >{`${Math.round((100 * busyOf(lane)) / interval)} %`}</text>
          </g>
        );
      })}
      <Ticks
        side="top"
        at={AXIS - 3}
        scale={x}
        values={ticks}
        format={String}
        gap={2}
        grid={bottom - AXIS + 3}
        fontSize={11}
      />
      {operations.map((operation, index) => (
        <g
          key={operation.id}
          className={classes(
            'reserved',
            `tone-${operation.tone}`,
            operation.issue >= interval && 'earlier',
            index === selected && 'selected',
          )}
          {...pressable(operation.text, index === selected, () => onSelect(index))}
        >
          <title>{`${operation.text}: cycle ${operation.issue} of its own iteration`}</title>
          <Bars
            operation={operation}
            interval={interval}
            x={x}
            top={topOf(operation.lane) + 2}
            height={pitch - 4}
          />
        </g>
      ))}
      {cursor !== undefined && (
        <rect
          className="moment"
          x={x(cursor)}
          y={AXIS - 1}
          width={Math.max(x(1) - x(0), 2)}
          height={bottom - AXIS + 2}
          rx={1}
        />
      )}
    </Svg>
  );
}
