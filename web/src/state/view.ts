// Changing what is shown of the run, and on which page.

import { useCallback } from 'react';
import { clamp } from '../../shared/numbers';
import type { Breakpoint, Selection, View } from '../../wasm/core';
import { sameBreakpoint } from '../run/breakpoints';
import type { Moment } from '../run/moment';
import type { Place } from '../run/places';
import { modeOf } from './course';
import { replaceEntry } from './history';
import { pause, play } from './player';
import { amend } from './project';
import { adopt } from './running';
import type { Store } from './store';
import { useStore, viewOf } from './store';

/** Makes the views follow another processor, in the same cycle. */
export function followLane(lane: number): void {
  const store = useStore.getState();
  if (!store.project || store.problems.length > 0) return;
  const sameCycle: Place = () => useStore.getState().frame?.cycle ?? 0;
  adopt({ ...store.project, view: { ...viewOf(store), lane } }, sameCycle);
}

/** The file that the Export page opens on. */
export const DATASHEET = 'README.md';

function go(place: Pick<View, 'file' | 'page' | 'routine'>): void {
  pause();
  const store = useStore.getState();
  const learn = modeOf(store) === 'learn' ? undefined : viewOf(store).learn;
  amend({ view: { ...viewOf(store), file: undefined, page: undefined, learn, ...place } });
}

/** Goes to the Export page with a file open, or with none back to the workbench. Back returns. */
export function showFile(file: string | undefined): void {
  go({ file });
}

/** Goes to an Explore page, or with none back to the workbench. Back returns. */
export function showPage(page: string | undefined, routine = viewOf(useStore.getState()).routine): void {
  go({ page, routine });
}

/** Changes how the run is shown. */
export function setView(change: Partial<View>): void {
  const store = useStore.getState();
  if (!store.project) return;
  const project = { ...store.project, view: { ...viewOf(store), ...change } };
  useStore.setState({ project, stoppedBy: 'breakpoints' in change ? undefined : store.stoppedBy });
  replaceEntry(project);
  if (store.playing && ('speed' in change || 'breakpoints' in change)) play();
}

/** What a view has been set to, and how to set it. The link holds it, unless it is the `usual` value. */
export function useSetting(name: string, usual: string): [string, (value: string) => void] {
  const value = useStore((store) => viewOf(store).settings?.[name]) ?? usual;
  const set = useCallback(
    (next: string): void => {
      const { [name]: _, ...others } = viewOf(useStore.getState()).settings ?? {};
      setView({ settings: next === usual ? others : { ...others, [name]: next } });
    },
    [name, usual],
  );
  return [value, set];
}

/** The same for a zoom, as a whole number of steps within limits. A link may hold any text in its place. */
export function useZoom(name: string, least: number, most: number): [number, (steps: number) => void] {
  const [text, set] = useSetting(name, '0');
  const level = clamp(Math.round(Number(text)) || 0, least, most);
  return [level, (steps) => set(String(clamp(level + steps, least, most)))];
}

/** Selects an operation, or deselects it if it is the selected one. */
function toggleSelection(selection: Selection): void {
  const old = viewOf(useStore.getState()).selection;
  const same = old?.routine === selection.routine && old.operation === selection.operation;
  setView({ selection: same ? undefined : selection });
}

/** What a view calls with the index of an operation in the routine that it draws. */
export function selectorOf({ routine }: Moment): (operation: number) => void {
  return (index) =>
    toggleSelection({ routine: routine?.id ?? '', operation: routine?.operations[index]?.id ?? '' });
}

export function toggleBreakpoint(breakpoint: Breakpoint): void {
  const all = viewOf(useStore.getState()).breakpoints ?? [];
  const others = all.filter((other) => !sameBreakpoint(other, breakpoint));
  setView({ breakpoints: others.length < all.length ? others : [...all, breakpoint] });
}

export function showsLeakage(store: Store): boolean {
  const { leakage, focus } = viewOf(store);
  return leakage !== undefined || focus === 'leakage';
}
