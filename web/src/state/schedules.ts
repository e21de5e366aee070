// Changing the project's schedules.

import type { Board, Saved, Slot } from '../../wasm/core';
import { changeEdits } from './project';
import { useStore } from './store';

function current(key: string): Saved | undefined {
  return useStore.getState().project?.edits?.schedules?.[key];
}

/** Sets a routine's schedule, or with none returns it to the built-in one. `tool` names what made it, unless the user did. */
export function setSchedule(key: string, saved: Saved | undefined, tool?: string): void {
  const { [key]: _, ...others } = useStore.getState().project?.edits?.schedules ?? {};
  changeEdits(
    { schedules: saved ? { ...others, [key]: saved } : others },
    { lead: tool && `${tool} replaced` },
  );
}

/** Whether two schedules place the same operations on the same machine. */
function areAlike(a: Saved, b: Saved): boolean {
  const inA = (slot: Slot): boolean => a.slots.some(({ operation }) => operation === slot.operation);
  return a.machine === b.machine && a.slots.length === b.slots.length && b.slots.every(inA);
}

/** Moves an operation. Keys may come faster than boards, so a move builds on the last one if it can. */
export function moveOperation(board: Board, operation: string, change: (slot: Slot) => Partial<Slot>): void {
  const latest = current(board.key);
  const base = latest && areAlike(latest, board.schedule) ? latest : board.schedule;
  const slots = base.slots.map((slot) =>
    slot.operation === operation ? { ...slot, ...change(slot) } : slot,
  );
  if (JSON.stringify(slots) !== JSON.stringify(base.slots)) setSchedule(board.key, { ...base, slots });
}
