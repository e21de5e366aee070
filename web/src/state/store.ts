// What the app knows. `project` is what the user has given; `run` is the last project that was valid.

import { useMemo } from 'react';
import { create } from 'zustand';
import type { Form } from '../../shared/form';
import { problemsOf } from '../../shared/problems';
import type { Catalog, Frame, Problem, Project, Report, View } from '../../wasm/core';
import type { Turn } from './turns';
import type { Replacement } from './work';

export interface Run {
  id: number;
  /** What was run. */
  project: Project;
  report: Report;
}

export interface Store {
  /** The share of the core's WASM file that has arrived. */
  loaded: number;
  catalog?: Catalog;
  project?: Project;
  form?: Form;
  /** The design and the curve, as they were given, that `form` is for. */
  formFor?: Pick<Project, 'design' | 'curve'>;
  /** What is wrong with `project`. While there is anything, `run` is an older one. */
  problems: Problem[];
  /** Whether `project` is still being run. */
  pending: boolean;
  run?: Run;
  /** The cycle of `run` that the views show. */
  frame?: Frame;
  playing: boolean;
  /** In playback that the computer cannot keep up with: the groups that the views form, and the one to redraw. */
  turn?: Turn;
  /** The breakpoint at which playback last stopped, until the cursor moves. */
  stoppedBy?: number;
  /** A response file whose cases are being run. */
  vectors?: { name: string; bytes: Uint8Array };
  /** Whether the first visit's picture stands in place of the workbench. No link holds this. */
  welcome?: boolean;
  /** The stop of the tour that is being shown. */
  tour?: number;
  /** Files that were dropped to be marked. */
  handIns?: File[];
  /** Whether the sheet of keys is open. */
  helping?: boolean;
  /** Why there is no project at all: the link or the core could not be loaded. */
  fatal?: Problem;
  /** Something that failed and changed nothing. It stands until the work changes. */
  notice?: Problem;
  /** The latest change, if it may have replaced more than it was asked to. */
  replacement?: Replacement;
  /** Whether Undo leads to the work of an earlier visit. */
  resumable?: boolean;
  /** Whether the project is too large for a link. */
  unlinked?: boolean;
}

export const useStore = create<Store>(() => ({ loaded: 0, problems: [], pending: false, playing: false }));

const NO_VIEW: View = {};

export function viewOf(store: Store): View {
  return store.project?.view ?? NO_VIEW;
}

export function useView<K extends keyof View>(key: K): View[K] {
  return useStore((store) => viewOf(store)[key]);
}

/** Whether the run on screen is the project as it stands, so that it may be exported. */
export function isCurrent({ run, problems, pending }: Store): boolean {
  return run !== undefined && problems.length === 0 && !pending;
}

/** The form of the project as it stands. That of an earlier one stays on screen until the core has answered. */
export function presentForm({ project, form, formFor }: Store): Form | undefined {
  return formFor?.design === project?.design && formFor?.curve === project?.curve ? form : undefined;
}

/** Anything thrown, as a problem to show. */
export function asProblem(thrown: unknown): Problem {
  const cause = `Something failed inside Tauscope: ${thrown instanceof Error ? thrown.message : String(thrown)}.`;
  return problemsOf(thrown)?.[0] ?? { field: 'app', cause, mend: 'Reload the page; your work is kept.' };
}

/** The same, with every problem of a refusal. */
export function asProblems(thrown: unknown): Problem[] {
  return problemsOf(thrown) ?? [asProblem(thrown)];
}

export function notify(thrown: unknown): void {
  useStore.setState({ notice: asProblem(thrown) });
}

/** The problems of one field. The array changes only when the problems do. */
export function useProblems(field: string): Problem[] {
  const all = useStore((store) => store.problems);
  return useMemo(() => all.filter((problem) => problem.field === field), [all, field]);
}
