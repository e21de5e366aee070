// Changing the project's schedules, with undo and redo.

import { create } from 'zustand';
import type { Board, Saved, Slot } from '../../wasm/core';
import { changeEdits } from './project';
import { useStore } from './store';

/** Each routine's earlier and undone schedules. An absent one is the built-in schedule. */
type Trails = Record<string, { past: (Saved | undefined)[]; future: (Saved | undefined)[] }>;

export const useTrails = create<Trails>(() => ({}));

function current(key: string): Saved | undefined {
  return useStore.getState().project?.edits?.schedules?.[key];
}

function store(key: string, saved: Saved | undefined): void {
  const { [key]: _, ...others } = useStore.getState().project?.edits?.schedules ?? {};
  changeEdits({ schedules: saved ? { ...others, [key]: saved } : others });
}

/** Sets a routine's schedule, or with none returns it to the built-in one. */
export function setSchedule(key: string, saved: Saved | undefined): void {
  if (JSON.stringify(saved) === JSON.stringify(current(key))) return;
  useTrails.setState((trails) => ({
    [key]: { past: [...(trails[key]?.past ?? []), current(key)], future: [] },
  }));
  store(key, saved);
}

export function undoSchedule(key: string): void {
  const { past = [], future = [] } = useTrails.getState()[key] ?? {};
  if (past.length === 0) return;
  useTrails.setState({ [key]: { past: past.slice(0, -1), future: [...future, current(key)] } });
  store(key, past.at(-1));
}

export function redoSchedule(key: string): void {
  const { past = [], future = [] } = useTrails.getState()[key] ?? {};
  if (future.length === 0) return;
  useTrails.setState({ [key]: { past: [...past, current(key)], future: future.slice(0, -1) } });
  store(key, future.at(-1));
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
