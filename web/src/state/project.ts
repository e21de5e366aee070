// Changing the project. Every change of the work passes through here, so that it can be undone.

import { refusal } from '../../shared/problems';
import type { Edits, Exploration, Project, Setting } from '../../wasm/core';
import type { Place } from '../run/places';
import { commitTyping } from '../run/typing';
import { isLocked } from './course';
import { pushEntry, replaceEntry, replaceEntryNow } from './history';
import { pause } from './player';
import { adopt, samePlace, storedPlace } from './running';
import { notify, useStore } from './store';
import { record, type Trail, walk } from './trail';
import { changedParts, nameParts, type Part, type Replacement } from './work';

/** How a change came about. */
export interface Action extends Partial<Omit<Replacement, 'before'>> {
  /** Names what is being typed or dragged. Such changes join into one step of Undo. */
  gesture?: string;
}

/**
 * Puts the project that is about to be replaced on the trail. Notices about it end, and an action with a `lead`
 * gets its own. Says whether the change begins a step.
 */
export function leave(before: Project, after: Project, { lead, asked = [], form, gesture }: Action): boolean {
  // The first visit's toy is none of the user's work.
  if (changedParts(before, after).length === 0 || useStore.getState().welcome) return false;
  const replacement = lead === undefined ? undefined : { lead, before, asked, form };
  useStore.setState({ notice: undefined, replacement, resumable: false });
  return record(before, after, gesture);
}

/** Whether an exercise forbids a change. Then a notice says so. */
function isForbidden(before: Project, after: Project): boolean {
  const locked = changedParts(before, after).filter((part) => isLocked(useStore.getState(), part));
  if (locked.length === 0) return false;
  const cause = `The exercise has locked ${nameParts(locked).replaceAll('your', 'the')}.`;
  notify(refusal('exercise', cause, 'Solve it by other means, or leave it.'));
  return true;
}

/** Changes what is run. */
export function edit(change: Partial<Project>, action: Action = {}, place: Place = samePlace): void {
  commitTyping();
  const { project } = useStore.getState();
  if (!project) return;
  const edited = { ...project, ...change };
  if (JSON.stringify(edited) === JSON.stringify(project) || isForbidden(project, edited)) return;
  const beginsStep = leave(project, edited, action);
  if (beginsStep || action.gesture === undefined) pushEntry(edited);
  else replaceEntryNow(edited);
  adopt(edited, place, edited.curve !== project.curve);
}

/** Opens a whole project. Its notice starts with `lead`, and does not name the parts that were `asked` for. */
export function openProject(
  project: Project,
  lead: string,
  asked: Part[] = [],
  place = storedPlace(project),
): Promise<void> {
  commitTyping();
  pause();
  const before = useStore.getState().project;
  if (before) leave(before, project, { lead, asked: ['design', 'curve', ...asked] });
  pushEntry(project);
  return adopt(project, place);
}

/** Changes what does not bear on the run. Unless it is part of a gesture, it is an entry for Back. */
export function amend(change: Partial<Project>, action: Action = {}): void {
  const { project } = useStore.getState();
  if (!project) return;
  const changed = { ...project, ...change };
  leave(project, changed, action);
  useStore.setState({ project: changed });
  (action.gesture === undefined ? pushEntry : replaceEntry)(changed);
}

/** Brings back the project before or after the present one, as it was shown then. */
function restore(side: keyof Trail): void {
  commitTyping();
  pause();
  const { project } = useStore.getState();
  const next = project && walk(side, project);
  if (!next) return;
  useStore.setState({ notice: undefined, replacement: undefined, resumable: false });
  replaceEntryNow(next);
  adopt(next, storedPlace(next));
}

export function undo(): void {
  restore('past');
}

export function redo(): void {
  restore('future');
}

/** An object without its empty members, so that a project holds only what was given. */
export function pruned<T extends object>(object: T): T {
  const filled = (value: unknown): boolean =>
    value !== undefined && (typeof value !== 'object' || Object.keys(value ?? {}).length > 0);
  return Object.fromEntries(Object.entries(object).filter(([, value]) => filled(value))) as T;
}

/** Changes formulas, schedules or programs. Only what replaces one of them at a stroke is an entry for Back. */
export function changeEdits(change: Edits, action: Action = {}): void {
  const { project } = useStore.getState();
  if (!project) return;
  const edited = { ...project, edits: pruned({ ...project.edits, ...change }) };
  if (changedParts(project, edited).length === 0 || isForbidden(project, edited)) return;
  leave(project, edited, action);
  (action.lead === undefined ? replaceEntryNow : pushEntry)(edited);
  adopt(edited, samePlace);
}

/** Sets the formulas or the program of one family, or with no text returns to the built-in one. */
export function setSource(
  kind: 'formulas' | 'programs',
  family: string,
  text: string | undefined,
  action: Action,
): void {
  const { [family]: _, ...others } = useStore.getState().project?.edits?.[kind] ?? {};
  changeEdits({ [kind]: text === undefined ? others : { ...others, [family]: text } }, action);
}

/** Changes what is compared, swept or assumed. The run stays as it is. */
export function setExplore(change: Exploration, action?: Action): void {
  amend({ explore: pruned({ ...useStore.getState().project?.explore, ...change }) }, action);
}

/** Sets a parameter, or with no value returns it to its default. */
export function setParameter(name: string, value?: Setting, action?: Action): void {
  const { [name]: _, ...others } = useStore.getState().project?.parameters ?? {};
  edit({ parameters: value === undefined ? others : { ...others, [name]: value } }, action);
}

export function useProject(): Project {
  const project = useStore((store) => store.project);
  if (!project) throw new Error('this page needs a project');
  return project;
}
