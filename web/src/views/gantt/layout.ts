// Where the bars of the schedule editor go.

import type { Board, LaneView, OperationView } from '../../../wasm/core';
import { textWidth } from '../marks';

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

export interface Layout {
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

export function layOut(
  board: Board,
  overlay: Board | undefined,
  width: number,
  zoom: number,
  row: number,
): Layout {
  const span = spanOf(overlay ? [board, overlay] : [board]);
  const unit = (zoom * (width - LEFT - RIGHT)) / span;
  const bars = board.routine.operations.map((operation): Bar => {
    const body = operation.busy * unit;
    if (board.pipelined)
      return { operation, top: 0, label: operation.id, inside: true, extent: Number.POSITIVE_INFINITY };
    // A long bar keeps its label inside, if need be shortened.
    const fitting =
      [operation.text, operation.name].find((text) => textWidth(text, FONT) + 6 <= body) ??
      (body > 44 ? operation.name : undefined);
    const extent = fitting ? body - 1 : body + textWidth(operation.name, FONT) + 7;
    return { operation, top: 0, label: fitting ?? operation.name, inside: fitting !== undefined, extent };
  });

  const used = (name: string): boolean =>
    [board, overlay].some((other) =>
      other?.routine.operations.some(({ lane }) => other.lanes[lane]?.name === name),
    );
  const more = overlay?.lanes.filter(({ name }) => board.lanes.every((lane) => lane.name !== name)) ?? [];
  const lanes: Lane[] = [];
  let top = AXIS;
  for (const [index, lane] of [...board.lanes, ...more].entries()) {
    if (!used(lane.name) && lane.tone !== 'multiplier') continue;
    // Each bar takes the first row in which it covers no other. A pipeline's keep theirs.
    const ends: number[] = [];
    const own = bars.filter(({ operation }) => operation.lane === index);
    for (const bar of board.pipelined ? own : own.toSorted((a, b) => a.operation.issue - b.operation.issue)) {
      const left = bar.operation.issue * unit;
      const free = [...ends, 0].findIndex((end) => end <= left);
      ends[free] = left + bar.extent;
      bar.top = top + PADDING + free * row;
    }
    const height =
      Math.max(ends.length, lane.tone === 'multiplier' ? 1 : 2) * row + 2 * PADDING + (overlay ? OVERLAY : 0);
    lanes.push({ ...lane, index, top, height });
    top += height + 3;
  }
  return { span, unit, row, lanes, bars, bottom: top };
}
