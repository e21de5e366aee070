// Moving an operation with the pointer or the arrow keys.

import type { KeyboardEvent, PointerEvent, SVGProps } from 'react';
import { useState } from 'react';
import { clamp } from '../../../shared/numbers';
import type { Board, OperationView, Room, Slot } from '../../../wasm/core';
import type { Bar, GanttLayout } from './layout';
import { PADDING } from './layout';

export interface Editing {
  selected: string | undefined;
  /** Where the selected operation can go. */
  room: Room;
  select: (operation: string) => void;
  move: (operation: string, change: (slot: Slot) => Partial<Slot>) => void;
}

/** An operation that is being dragged, or has been dropped on a board that is still shown. */
export interface Drag {
  board: Board;
  id: string;
  /** The pointer's x when it was pressed. */
  from: number;
  issue: number;
  lane: number;
  held: boolean;
}

/** The names of the built units that can do an operation. */
function unitsFor(board: Board, { tone }: OperationView): string[] {
  const built = board.lanes.slice(0, board.utilization.length);
  return built.filter((lane) => lane.tone === tone).map(({ name }) => name);
}

/** What a key does to an operation's slot, if it is an arrow. */
function changeFor(
  { key, shiftKey }: KeyboardEvent,
  units: string[],
): ((slot: Slot) => Partial<Slot>) | undefined {
  const step = shiftKey ? 10 : 1;
  const neighbour = (unit: string, by: number): string =>
    units[Math.max(units.indexOf(unit) + by, 0)] ?? unit;
  const changes: Record<string, (slot: Slot) => Partial<Slot>> = {
    ArrowLeft: ({ cycle }) => ({ cycle: Math.max(cycle - step, 0) }),
    ArrowRight: ({ cycle }) => ({ cycle: cycle + step }),
    ArrowUp: ({ unit }) => ({ unit: neighbour(unit, -1) }),
    ArrowDown: ({ unit }) => ({ unit: neighbour(unit, 1) }),
  };
  return changes[key];
}

/** A bar where a drag has taken it. */
export function dragged(bar: Bar, drag: Drag | undefined, { lanes }: GanttLayout): Bar {
  const { operation } = bar;
  if (drag?.id !== operation.id) return bar;
  const { issue, lane } = drag;
  const write = (operation.write ?? 0) + issue - operation.issue;
  const laneTop = lanes.find(({ index }) => index === lane)?.top ?? 0;
  const top = lane === operation.lane ? bar.top : laneTop + PADDING;
  return { ...bar, top, operation: { ...operation, issue, lane, write } };
}

interface Dragging {
  drag: Drag | undefined;
  /** The props that let an operation be moved. */
  handlersFor: (operation: OperationView, editing: Editing) => SVGProps<SVGGElement>;
}

export function useDragging(board: Board, layout: GanttLayout): Dragging {
  const [latest, setDrag] = useState<Drag>();
  // A dropped bar stays where it fell until the next board comes, so that it does not jump back meanwhile.
  const drag = latest?.held || latest?.board === board ? latest : undefined;

  const handlersFor: Dragging['handlersFor'] = (operation, editing) => ({
    onFocus: () => editing.select(operation.id),
    onKeyDown: (event) => {
      const change = changeFor(event, unitsFor(board, operation));
      if (!change) return;
      event.preventDefault();
      editing.move(operation.id, change);
    },
    onPointerDown: ({ currentTarget, pointerId, clientX }) => {
      const { id, issue, lane } = operation;
      currentTarget.setPointerCapture(pointerId);
      editing.select(id);
      setDrag({ board, id, from: clientX, issue, lane, held: true });
    },
    onPointerMove: ({ currentTarget, clientX, clientY }: PointerEvent<SVGGElement>) => {
      if (!drag?.held) return;
      const y = clientY - (currentTarget.ownerSVGElement?.getBoundingClientRect().top ?? 0);
      const units = unitsFor(board, operation);
      const over = layout.lanes.find(
        ({ name, top, height }) => units.includes(name) && top <= y && y < top + height,
      );
      const cycles = Math.round((clientX - drag.from) / layout.unit);
      const issue = clamp(operation.issue + cycles, 0, layout.span - 1);
      setDrag({ ...drag, issue, lane: over?.index ?? drag.lane });
    },
    onPointerUp: () => {
      if (!drag?.held) return;
      const moved = drag.issue !== operation.issue || drag.lane !== operation.lane;
      setDrag(moved ? { ...drag, board, held: false } : undefined);
      if (moved) editing.move(drag.id, () => ({ cycle: drag.issue, unit: board.lanes[drag.lane]?.name }));
    },
    onPointerCancel: () => setDrag(undefined),
  });
  return { drag, handlersFor };
}
