// Where the bars of the schedule editor go.

import type { Board, LaneView, OperationView } from '../../../wasm/core';
import { textWidth } from '../ruler';

export const LEFT = 92;
export const RIGHT = 14;
export const AXIS = 22;
export const FONT = 11.5;
/** The height of an overlaid schedule's row, and the space above and below a lane's rows. */
export const OVERLAY = 15;
export const PADDING = 3;

export interface Bar {
  operation: OperationView;
  top: number;
  label: string;
  /** Whether the label fits into the bar. If not, it stands at its right. */
  inside: boolean;
  /** From the bar's left edge to the end of all that belongs to it. */
  extent: number;
}

export interface Lane extends LaneView {
  index: number;
  top: number;
  height: number;
}

export interface GanttLayout {
  /** The cycles that the axis covers, and the width of one. */
  span: number;
  unit: number;
  row: number;
  lanes: Lane[];
  /** In the order of the operations. */
  bars: Bar[];
  bottom: number;
}

/** The axis grows in steps, so that a small move does not rescale it. */
function spanOf(boards: Board[]): number {
  const end = ({ routine: { length, operations }, pipelined }: Board): number =>
    Math.max(length, ...operations.map(({ issue, write = issue }) => write + (pipelined ? length : 0)));
  const needed = Math.max(...boards.map(end)) * 1.08 + 1;
  const step = Math.max(4, 2 * 10 ** Math.floor(Math.log10(needed) - 0.6));
  return Math.ceil(needed / step) * step;
}

/** A bar with its label, before it has a row. */
function barOf(operation: OperationView, unit: number, pipelined: boolean): Bar {
  // In a pipeline each instruction has a row to itself.
  if (pipelined)
    return { operation, top: 0, label: operation.id, inside: true, extent: Number.POSITIVE_INFINITY };
  const body = operation.busy * unit;
  const fitting = [operation.text, operation.name].find((text) => textWidth(text, FONT) + 6 <= body);
  // A long bar keeps its label inside, if need be shortened.
  const inside = fitting !== undefined || body > 44;
  const extent = inside ? body - 1 : body + textWidth(operation.name, FONT) + 7;
  return { operation, top: 0, label: fitting ?? operation.name, inside, extent };
}

/** Gives each bar the first row in which it covers no other, and returns the number of rows. */
function stack(bars: Bar[], top: number, unit: number, row: number): number {
  const rowEnds: number[] = [];
  for (const bar of bars) {
    const left = bar.operation.issue * unit;
    const free = [...rowEnds, 0].findIndex((end) => end <= left);
    rowEnds[free] = left + bar.extent;
    bar.top = top + free * row;
  }
  return rowEnds.length;
}

function usesLane({ routine, lanes }: Board, name: string): boolean {
  return routine.operations.some(({ lane }) => lanes[lane]?.name === name);
}

export function layOut(
  board: Board,
  overlay: Board | undefined,
  width: number,
  zoom: number,
  row: number,
): GanttLayout {
  const boards = overlay ? [board, overlay] : [board];
  const span = spanOf(boards);
  const unit = (zoom * (width - LEFT - RIGHT)) / span;
  const bars = board.routine.operations.map((operation) => barOf(operation, unit, board.pipelined));
  const overlayOnly =
    overlay?.lanes.filter(({ name }) => board.lanes.every((lane) => lane.name !== name)) ?? [];

  const lanes: Lane[] = [];
  let top = AXIS;
  for (const [index, lane] of [...board.lanes, ...overlayOnly].entries()) {
    // An idle multiplier keeps its lane, so that work can be dragged there.
    const isMultiplier = lane.tone === 'multiplier';
    if (!isMultiplier && !boards.some((other) => usesLane(other, lane.name))) continue;
    const own = bars.filter(({ operation }) => operation.lane === index);
    if (!board.pipelined) own.sort((a, b) => a.operation.issue - b.operation.issue);
    const rows = Math.max(stack(own, top + PADDING, unit, row), isMultiplier ? 1 : 2);
    const height = rows * row + 2 * PADDING + (overlay ? OVERLAY : 0);
    lanes.push({ ...lane, index, top, height });
    top += height + 3;
  }
  return { span, unit, row, lanes, bars, bottom: top };
}
