// Where the app stands in a course: beside a lesson or an exercise, in a lecture, or embedded in a page.

import type { Exercise, Project } from '../../wasm/core';
import { type Store, viewOf } from './store';

export const EMBEDDED = new URLSearchParams(location.search).has('embed');
/** The parts of Learn that fill the window. */
const PAGES = ['contents', 'glossary', 'mark'];

export type Mode = 'welcome' | 'embed' | 'present' | 'learn' | 'dock' | 'plain';

export function modeOf(store: Store): Mode {
  const { learn, slide } = viewOf(store);
  if (store.welcome) return 'welcome';
  if (store.project?.lecture?.slides[slide ?? -1]) return 'present';
  if (EMBEDDED) return 'embed';
  if (PAGES.includes(learn ?? '')) return 'learn';
  return learn !== undefined || store.project?.exercise ? 'dock' : 'plain';
}

/** The exercise that is being solved. The one who sets it is not bound by it. */
export function bindingExercise(store: Store): Exercise | undefined {
  return ['set-exercise', 'mark'].includes(viewOf(store).learn ?? '') ? undefined : store.project?.exercise;
}

/** A goal also locks the design and the curve. A student's own scalar is locked in any exercise. */
export function isLocked(store: Store, name: string): boolean {
  const exercise = bindingExercise(store);
  if (exercise?.personal && name === 'scalar') return true;
  return Boolean(
    exercise?.tiers?.length && (['design', 'curve'].includes(name) || exercise.locked?.includes(name)),
  );
}

/** A state on its own, without the course around it. */
export function bare({
  exercise: _exercise,
  handIn: _handIn,
  worksheet: _worksheet,
  lecture: _lecture,
  ...project
}: Project): Project {
  return { ...project, view: { ...project.view, learn: undefined, step: undefined, slide: undefined } };
}
