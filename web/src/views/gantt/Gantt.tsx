// A schedule whose operations can be dragged: a lane for each unit, the hazards, and the values that are alive.

import { scaleLinear } from 'd3-scale';
import { type KeyboardEvent, type PointerEvent, type ReactElement, useState } from 'react';
import type { Board, OperationView, Room, Slot } from '../../../wasm/core';
import { classes, FitText } from '../marks';
import { AXIS, type Bar, FONT, type Layout, LEFT, layOut, OVERLAY, PADDING, RIGHT } from './layout';
import { Hazards, PORT_ROWS, Ports, PRESSURE, Pressure } from './Rows';
import './gantt.css';

export interface Editing {
  selected: string | undefined;
  /** Where the selected operation can go. */
  room: Room;
  select: (operation: string) => void;
  move: (operation: string, change: (slot: Slot) => Partial<Slot>) => void;
}

interface Props {
  board: Board;
  width: number;
  row: number;
  zoom?: number;
  overlay?: Board | undefined;
  editing?: Editing;
}

/** An operation that is being dragged, or has been dropped on a board that is still shown. */
interface Drag {
  board: Board;
  id: string;
  from: number;
  issue: number;
  lane: number;
  held: boolean;
}

function Shape({
  bar: { operation, label, inside, extent },
  layout: { unit, row },
  pipelined,
}: {
  bar: Bar;
  layout: Layout;
  pipelined: boolean;
}): ReactElement {
  const body = Math.max(operation.busy * unit - 1, 2);
  const height = row - 3;
  const tail = ((operation.write ?? 0) - operation.issue) * unit - 1;
  const baseline = height / 2 + FONT * 0.35;
  return (
    <>
      {!inside && <rect className="grip" width={extent} height={height} />}
      {pipelined && <rect className="tail" width={tail} height={height} rx={3} />}
      <rect className="body" width={body} height={height} rx={3} />
      <FitText
        text={label}
        size={FONT}
        room={inside ? body - 4 : extent}
        className={inside ? 'inside' : 'beside'}
        x={inside ? body / 2 : body + 3}
        y={baseline}
        textAnchor={inside ? 'middle' : 'start'}
      />
      {pipelined && (
        <text x={body + 6} y={baseline}>
          {operation.text}
        </text>
      )}
    </>
  );
}

function Overlay({
  overlay,
  layout: { lanes, unit },
  selected,
}: {
  overlay: Board;
  layout: Layout;
  selected: string | undefined;
}): ReactElement {
  return (
    <g className="overlay">
      {overlay.routine.operations.map(({ id, text, name, issue, busy, lane }) => {
        const own = lanes.find((other) => other.name === overlay.lanes[lane]?.name);
        const top = (own?.top ?? 0) + (own?.height ?? 0) - OVERLAY - 1;
        const width = Math.max(busy * unit - 1, 2);
        return (
          <g
            key={id}
            className={classes(id === selected && 'selected')}
            transform={`translate(${issue * unit} ${top})`}
          >
            <title>{`${text}, in cycle ${issue} of the overlay`}</title>
            <rect width={width} height={OVERLAY - 2} rx={2} />
            {width > 22 && (
              <FitText
                text={overlay.pipelined ? id : name}
                size={10}
                room={width - 4}
                x={width / 2}
                y={OVERLAY - 5}
                textAnchor="middle"
              />
            )}
          </g>
        );
      })}
    </g>
  );
}

export function Gantt({ board, width, row, zoom = 1, overlay, editing }: Props): ReactElement {
  const [dragged, setDrag] = useState<Drag>();
  const drag = dragged && (dragged.held || dragged.board === board) ? dragged : undefined;
  const layout = layOut(board, overlay, width, zoom, row);
  const { span, unit, lanes, bars } = layout;
  const { routine, pipelined, hazards } = board;
  const plot = span * unit;
  const ports = pipelined ? 0 : PORT_ROWS;
  const height = layout.bottom + ports + PRESSURE + 6;
  const ticks = scaleLinear([0, span], [0, plot])
    .ticks(plot / 45)
    .filter((tick) => Number.isInteger(tick) && tick < span);
  const alike = ({ tone }: OperationView): string[] =>
    board.lanes
      .filter((lane, index) => lane.tone === tone && index < board.utilization.length)
      .map(({ name }) => name);

  const follow = (event: PointerEvent<SVGGElement>, operation: OperationView): void => {
    if (!drag?.held) return;
    const y = event.clientY - (event.currentTarget.ownerSVGElement?.getBoundingClientRect().top ?? 0);
    const over = lanes.find(
      ({ name, top, height }) => alike(operation).includes(name) && top <= y && y < top + height,
    );
    const issue = Math.max(
      0,
      Math.min(operation.issue + Math.round((event.clientX - drag.from) / unit), span - 1),
    );
    setDrag({ ...drag, issue, lane: over?.index ?? drag.lane });
  };
  const drop = (operation: OperationView): void => {
    if (!drag?.held) return;
    const moved = drag.issue !== operation.issue || drag.lane !== operation.lane;
    setDrag(moved ? { ...drag, board, held: false } : undefined);
    if (moved) editing?.move(drag.id, () => ({ cycle: drag.issue, unit: board.lanes[drag.lane]?.name }));
  };
  const press = (event: KeyboardEvent, operation: OperationView): void => {
    const step = event.shiftKey ? 10 : 1;
    const units = alike(operation);
    const neighbour = (slot: Slot, by: number): string =>
      units[Math.max(units.indexOf(slot.unit) + by, 0)] ?? slot.unit;
    const changes: Record<string, (slot: Slot) => Partial<Slot>> = {
      ArrowLeft: ({ cycle }) => ({ cycle: Math.max(cycle - step, 0) }),
      ArrowRight: ({ cycle }) => ({ cycle: cycle + step }),
      ArrowUp: (slot) => ({ unit: neighbour(slot, -1) }),
      ArrowDown: (slot) => ({ unit: neighbour(slot, 1) }),
    };
    const change = changes[event.key];
    if (!change) return;
    event.preventDefault();
    editing?.move(operation.id, change);
  };

  const placed = bars.map((bar): Bar => {
    if (drag?.id !== bar.operation.id) return bar;
    const { issue, lane } = drag;
    const write = (bar.operation.write ?? 0) + issue - bar.operation.issue;
    const top =
      lane === bar.operation.lane ? bar.top : (lanes.find(({ index }) => index === lane)?.top ?? 0) + PADDING;
    return { ...bar, top, operation: { ...bar.operation, issue, lane, write } };
  });
  const legal = ({ lane, issue }: OperationView): boolean =>
    editing?.room.some(([own, first, last]) => own === lane && first <= issue && issue <= last) ?? true;

  return (
    <svg
      className="gantt"
      width={LEFT + plot + RIGHT}
      height={height}
      viewBox={`0 0 ${LEFT + plot + RIGHT} ${height}`}
      fontSize={FONT}
    >
      <title>{`Schedule of ${routine.title}`}</title>
      <text className="muted" x={LEFT - 8} y={AXIS - 8} fontSize={10} textAnchor="end">
        cycle of issue
      </text>
      {lanes.map(({ name, tone, index, top, height }) => {
        const share = board.utilization[index];
        const note =
          share === undefined
            ? index < board.lanes.length
              ? 'not built'
              : 'overlay only'
            : `${Math.round(100 * share)} % busy`;
        return (
          <g key={name} className={`tone-${tone}`} transform={`translate(${LEFT} ${top})`} data-lane={name}>
            <rect className="track" width={plot} height={height} />
            <text className="lane-name" x={-8} y={height / 2 - 1} textAnchor="end">
              {name}
            </text>
            <text className="muted" x={-8} y={height / 2 + 10} fontSize={10} textAnchor="end">
              {note}
            </text>
          </g>
        );
      })}
      <g transform={`translate(${LEFT} 0)`}>
        <g className="inert">
          {ticks.map((tick) => (
            <g key={tick} transform={`translate(${tick * unit} 0)`}>
              <line className="grid" y1={AXIS - 4} y2={height - 4} />
              <text
                className="muted"
                x={Math.min(unit / 2, 20)}
                y={AXIS - 8}
                fontSize={10}
                textAnchor="middle"
              >
                {tick}
              </text>
            </g>
          ))}
          {editing?.room.map(([lane, first, last]) => {
            const { top = 0, height: tall = 0 } = lanes.find(({ index }) => index === lane) ?? {};
            return (
              <rect
                key={`${lane} ${first}`}
                className="room"
                x={first * unit}
                y={top}
                width={(last - first + 1) * unit}
                height={tall}
              />
            );
          })}
          <line
            className="end"
            x1={routine.length * unit}
            x2={routine.length * unit}
            y1={AXIS - 4}
            y2={height - 4}
          />
          {overlay && (
            <line
              className="end other"
              x1={overlay.routine.length * unit}
              x2={overlay.routine.length * unit}
              y1={AXIS - 4}
              y2={layout.bottom}
            />
          )}
          {pipelined &&
            bars.map(({ operation: { id, issue, write = issue }, top }) => (
              <g key={id} className="next" transform={`translate(${(issue + routine.length) * unit} ${top})`}>
                <rect width={(write - issue) * unit - 1} height={row - 3} rx={3} />
                <text className="muted" x={unit / 2} y={row / 2 + 3} textAnchor="middle">{`${id}′`}</text>
              </g>
            ))}
        </g>
        {overlay && <Overlay overlay={overlay} layout={layout} selected={editing?.selected} />}
        {!pipelined && <Ports bars={placed} layout={layout} selected={editing?.selected} />}
        <Pressure usage={board.usage} length={routine.length} unit={unit} top={layout.bottom + ports} />
        {placed.map((bar, index) => {
          const { id, text, tone, issue, lane } = bar.operation;
          const original = routine.operations[index] ?? bar.operation;
          const faulty =
            drag?.id === id && (issue !== original.issue || lane !== original.lane)
              ? !legal(bar.operation)
              : hazards.some(({ operations }) => operations.includes(id));
          const handlers = editing && {
            role: 'button',
            tabIndex: 0,
            'aria-label': `${text}: cycle ${issue}, ${board.lanes[lane]?.name}`,
            onFocus: () => editing.select(id),
            onKeyDown: (event: KeyboardEvent) => press(event, original),
            onPointerDown: (event: PointerEvent<SVGGElement>) => {
              event.currentTarget.setPointerCapture(event.pointerId);
              editing.select(id);
              setDrag({
                board,
                id,
                from: event.clientX,
                issue: original.issue,
                lane: original.lane,
                held: true,
              });
            },
            onPointerMove: (event: PointerEvent<SVGGElement>) => follow(event, original),
            onPointerUp: () => drop(original),
            onPointerCancel: () => setDrag(undefined),
          };
          return (
            <g
              key={id}
              className={classes(
                'operation active',
                `tone-${tone}`,
                id === editing?.selected && 'selected',
                faulty && 'faulty',
              )}
              transform={`translate(${issue * unit} ${bar.top + 1.5})`}
              data-operation={id}
              {...handlers}
            >
              <title>{`${text}: cycle ${issue}`}</title>
              <Shape bar={bar} layout={layout} pipelined={pipelined} />
            </g>
          );
        })}
        {!drag && <Hazards hazards={hazards} layout={layout} />}
        {drag && (
          <text className="dragging" x={(drag.issue + 0.5) * unit} y={AXIS - 7} textAnchor="middle">
            {drag.issue}
          </text>
        )}
      </g>
    </svg>
  );
}
