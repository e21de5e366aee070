// Changing the project.

import { refusal } from '../../shared/problems';
import type { Edits, Exploration, Project, Setting } from '../../wasm/core';
import type { Place } from '../run/places';
import { isLocked } from './course';
import { pushEntry, replaceEntry } from './history';
import { pause } from './player';
import { adopt, samePlace, storedPlace } from './running';
import { notify, useStore } from './store';

/** Changes what is run. */
export function edit(change: Partial<Project>, place: Place = samePlace): void {
  const { project } = useStore.getState();
  if (!project) return;
  const edited = { ...project, ...change };
  if (JSON.stringify(edited) === JSON.stringify(project)) return;
  pushEntry(edited);
  adopt(edited, place);
}

/** Opens a whole project. Back undoes it. */
export function openProject(project: Project, place = storedPlace(project)): Promise<void> {
  pause();
  pushEntry(project);
  return adopt(project, place);
}

/** Changes what does not bear on the run. */
export function amend(change: Partial<Project>, undoable = false): void {
  const { project } = useStore.getState();
  if (!project) return;
  const changed = { ...project, ...change };
  useStore.setState({ project: changed });
  (undoable ? pushEntry : replaceEntry)(changed);
}

/** An object without its empty members, so that a project holds only what was given. */
export function pruned<T extends object>(object: T): T {
  const filled = (value: unknown): boolean =>
    value !== undefined && (typeof value !== 'object' || Object.keys(value ?? {}).length > 0);
  return Object.fromEntries(Object.entries(object).filter(([, value]) => filled(value))) as T;
}

/** Changes formulas, schedules or programs. Their editors have an undo of their own, so this makes no history entry. */
export function changeEdits(change: Edits): void {
  const { project } = useStore.getState();
  if (!project) return;
  const locked = Object.keys(change).find((kind) => isLocked(useStore.getState(), kind));
  if (locked) {
    notify(
      refusal('exercise', `The exercise has locked the ${locked}.`, 'Solve it by other means, or leave it.'),
    );
    return;
  }
  const edited = { ...project, edits: pruned({ ...project.edits, ...change }) };
  replaceEntry(edited);
  adopt(edited, samePlace);
}

/** Changes what is compared, swept or assumed. The run stays as it is. */
export function setExplore(change: Exploration): void {
  amend({ explore: pruned({ ...useStore.getState().project?.explore, ...change }) }, true);
}

/** Sets a parameter, or with no value returns it to its default. */
export function setParameter(name: string, value?: Setting): void {
  const { [name]: _, ...others } = useStore.getState().project?.parameters ?? {};
  edit({ parameters: value === undefined ? others : { ...others, [name]: value } });
}

export function useProject(): Project {
  const project = useStore((store) => store.project);
  if (!project) throw new Error('this page needs a project');
  return project;
}
