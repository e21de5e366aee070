// The one undo history: the projects that came before the present one, and those that were undone.

import { create } from 'zustand';
import type { Project } from '../../wasm/core';
import { difference } from '../run/typing';
import { changedParts, textsOf } from './work';

const MOST_STEPS = 1000;
/** Changes of one kind that follow each other sooner than this are one step. */
const GESTURE_MS = 1500;
/** Deleting up to so many characters at once still counts as typing. */
const BACKSPACES = 3;

/** In both lists, the last project is the one next to the present. */
export interface Trail {
  past: Project[];
  future: Project[];
}

export const useTrail = create<Trail>(() => ({ past: [], future: [] }));

let latest: { gesture: string; time: number } | undefined;

/** Whether a change takes out more text than a slip of the finger has. */
function removesText(before: Project, after: Project): boolean {
  const remaining = textsOf(after);
  return [...textsOf(before)].some(([place, text]) => {
    const { from, to } = difference(text, remaining.get(place) ?? '');
    return to - from > BACKSPACES;
  });
}

/** Those of some projects that hold a text which none of the `kept` ones has. */
export function withOwnText(projects: Project[], kept: Project[]): Project[] {
  if (projects.length === 0) return [];
  const known = new Set(kept.flatMap((project) => [...textsOf(project).values()]));
  return projects.filter((project) => {
    const size = known.size;
    for (const text of textsOf(project).values()) known.add(text);
    return known.size > size;
  });
}

/**
 * Notes that `before` gives way to `after`, or to no project at all. A run of changes with the same `gesture`,
 * such as typing a word or dragging a slider, is undone at once. Says whether this one began a step.
 */
export function record(before: Project, after: Project | undefined, gesture?: string): boolean {
  if (after && changedParts(before, after).length === 0) return false;
  const time = performance.now();
  const goesOn = latest !== undefined && latest.gesture === gesture && time - latest.time < GESTURE_MS;
  latest = gesture === undefined ? undefined : { gesture, time };
  if (goesOn && after && !removesText(before, after)) return false;

  const { past, future } = useTrail.getState();
  // A new change ends Redo. So the undone projects that hold a text of their own go back among the earlier ones.
  const rescued = withOwnText(future, [...past, before, after ?? before]);
  const earlier = [...past, ...rescued, before];
  useTrail.setState({ past: earlier.slice(-MOST_STEPS), future: [] });
  return true;
}

/** Takes the next project from one side of the trail, and leaves the present one on the other. */
export function walk(side: keyof Trail, present: Project): Project | undefined {
  const trail = useTrail.getState();
  const other = side === 'past' ? 'future' : 'past';
  const next = trail[side].at(-1);
  if (!next) return undefined;
  latest = undefined;
  useTrail.setState({ [side]: trail[side].slice(0, -1), [other]: [...trail[other], present] });
  return next;
}
