// A schedule whose operations can be dragged: a lane for each unit, the hazards, and the values that are alive.

import { scaleLinear } from 'd3-scale';
import type { ReactElement, SVGProps } from 'react';
import type { Board, OperationView, Room } from '../../../wasm/core';
import { classes } from '../../ui/classes';
import { Svg, translate } from '../Svg';
import { Ticks } from '../Ticks';
import { BarShape, Overlay } from './Bars';
import type { Editing } from './dragging';
import { dragged, useDragging } from './dragging';
import { AXIS, FONT, type GanttLayout, LEFT, layOut, RIGHT } from './layout';
import { Hazards, PORT_ROWS, Ports, PRESSURE, Pressure } from './Rows';
import './gantt.css';

interface Props {
  board: Board;
  width: number;
  row: number;
  zoom?: number;
  overlay?: Board | undefined;
  editing?: Editing;
}

function loadOf(board: Board, lane: number): string {
  const share = board.utilization[lane];
  if (share !== undefined) return `${Math.round(100 * share)} % busy`;
  return lane < board.lanes.length ? 'not built' : 'overlay only';
}

function Lanes({ board, layout }: { board: Board; layout: GanttLayout }): ReactElement[] {
  return layout.lanes.map(({ name, tone, index, top, height }) => (
    <g key={name} className={`tone-${tone}`} transform={translate(LEFT, top)} data-lane={name}>
      <rect className="track" width={layout.span * layout.unit} height={height} />
      <text className="lane-name" x={-8} y={height / 2 - 1} textAnchor="end">
        {name}
      </text>
      <text className="muted" x={-8} y={height / 2 + 11} fontSize={11} textAnchor="end">
        {loadOf(board, index)}
      </text>
    </g>
  ));
}

interface GuideProps extends Pick<Props, 'board' | 'overlay'> {
  layout: GanttLayout;
  room: Room;
  height: number;
}

/** The axis, the cycles in which the selected operation may be issued, and the end of each schedule. */
function Guides({ board, overlay, layout, room, height }: GuideProps): ReactElement {
  const { span, unit, lanes } = layout;
  const x = scaleLinear([0, span], [0, span * unit]);
  const ticks = x.ticks((span * unit) / 45).filter((tick) => Number.isInteger(tick) && tick < span);
  const top = AXIS - 4;
  const bottom = height - 4;
  const endOf = ({ routine }: Board): SVGProps<SVGLineElement> => ({
    x1: routine.length * unit,
    x2: routine.length * unit,
    y1: top,
  });
  return (
    <>
      <Ticks
        side="top"
        at={top}
        scale={x}
        values={ticks}
        format={String}
        gap={4}
        grid={bottom - top}
        fontSize={11}
        shift={Math.min(unit / 2, 20)}
      />
      {room.map(([index, first, last]) => {
        const lane = lanes.find((other) => other.index === index);
        return (
          <rect
            key={`${index} ${first}`}
            className="room"
            x={first * unit}
            y={lane?.top ?? 0}
            width={(last - first + 1) * unit}
            height={lane?.height ?? 0}
          />
        );
      })}
      <line className="end" {...endOf(board)} y2={bottom} />
      {overlay && <line className="end other" {...endOf(overlay)} y2={layout.bottom} />}
    </>
  );
}

/** A pipeline's instructions once more, as the next pass of the loop issues them. */
function NextPass({
  board,
  layout: { bars, unit, row },
}: {
  board: Board;
  layout: GanttLayout;
}): ReactElement[] {
  return bars.map(({ operation: { id, issue, write = issue }, top }) => (
    <g key={id} className="next" transform={translate((issue + board.routine.length) * unit, top)}>
      <rect width={(write - issue) * unit - 1} height={row - 3} rx={3} />
      <text className="muted" x={unit / 2} y={row / 2 + 3} textAnchor="middle">{`${id}′`}</text>
    </g>
  ));
}

/** The board's hazards are those of its own schedule. An operation that is dragged away is judged by its room. */
function isFaulty(
  board: Board,
  original: OperationView,
  { id, issue, lane }: OperationView,
  room: Room,
): boolean {
  const moved = issue !== original.issue || lane !== original.lane;
  if (!moved) return board.hazards.some(({ operations }) => operations.includes(id));
  return !room.some(([own, first, last]) => own === lane && first <= issue && issue <= last);
}

export function Gantt({ board, width, row, zoom = 1, overlay, editing }: Props): ReactElement {
  const { routine, pipelined } = board;
  const { selected, room = [] } = editing ?? {};
  const layout = layOut(board, overlay, width, zoom, row);
  const { unit } = layout;
  const { drag, handlersFor } = useDragging(board, layout);
  const bars = layout.bars.map((bar) => dragged(bar, drag, layout));
  const pressureTop = layout.bottom + (pipelined ? 0 : PORT_ROWS);
  const size = { width: LEFT + layout.span * unit + RIGHT, height: pressureTop + PRESSURE + 6 };

  return (
    <Svg className="gantt" title={`Schedule of ${routine.title}`} size={size} fontSize={FONT}>
      <text className="muted" x={LEFT - 8} y={AXIS - 8} fontSize={11} textAnchor="end">
        cycle of issue
      </text>
      <Lanes board={board} layout={layout} />
      <g transform={translate(LEFT, 0)}>
        <g className="inert">
          <Guides board={board} overlay={overlay} layout={layout} room={room} height={size.height} />
          {pipelined && <NextPass board={board} layout={layout} />}
        </g>
        {overlay && <Overlay overlay={overlay} layout={layout} selected={selected} />}
        {!pipelined && <Ports bars={bars} layout={layout} selected={selected} />}
        <Pressure usage={board.usage} length={routine.length} unit={unit} top={pressureTop} />
        {bars.map((bar, index) => {
          const { id, text, tone, issue, lane } = bar.operation;
          const original = routine.operations[index] ?? bar.operation;
          const faulty = isFaulty(board, original, bar.operation, room);
          const movable = editing && {
            role: 'button',
            tabIndex: 0,
            'aria-label': `${text}: cycle ${issue}, ${board.lanes[lane]?.name}`,
            ...handlersFor(original, editing),
          };
          return (
            <g
              key={id}
              className={classes(
                'operation active',
                `tone-${tone}`,
                id === selected && 'selected',
                faulty && 'faulty',
              )}
              transform={translate(issue * unit, bar.top + 1.5)}
              data-operation={id}
              {...movable}
            >
              <title>{`${text}: cycle ${issue}`}</title>
              <BarShape bar={bar} layout={layout} pipelined={pipelined} />
            </g>
          );
        })}
        {drag ? (
          <text className="dragging" x={(drag.issue + 0.5) * unit} y={AXIS - 7} textAnchor="middle">
            {drag.issue}
          </text>
        ) : (
          <Hazards hazards={board.hazards} layout={layout} />
        )}
      </g>
    </Svg>
  );
}
