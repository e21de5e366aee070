// Changing the project's schedules, with undo and redo.

import { create } from 'zustand';
import type { Board, Saved, Slot } from '../../wasm/core';
import { changeEdits } from './actions';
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

export function travel(key: string, direction: 'undo' | 'redo'): void {
  const { past = [], future = [] } = useTrails.getState()[key] ?? {};
  const [from, to] = direction === 'undo' ? [past, future] : [future, past];
  if (from.length === 0) return;
  const left = from.slice(0, -1);
  const grown = [...to, current(key)];
  useTrails.setState({
    [key]: direction === 'undo' ? { past: left, future: grown } : { past: grown, future: left },
  });
  store(key, from.at(-1));
}

/** Moves an operation. Keys may come faster than boards, so a move builds on the last one if it can. */
export function move(board: Board, operation: string, change: (slot: Slot) => Partial<Slot>): void {
  const own = current(board.key);
  const shown = board.schedule;
  const complete = own && own.machine === shown.machine && own.slots.length === shown.slots.length;
  const base =
    complete && shown.slots.every(({ operation: id }) => own.slots.some((slot) => slot.operation === id))
      ? own
      : shown;
  const slots = base.slots.map((slot) =>
    slot.operation === operation ? { ...slot, ...change(slot) } : slot,
  );
  if (JSON.stringify(slots) !== JSON.stringify(base.slots)) setSchedule(board.key, { ...base, slots });
}
