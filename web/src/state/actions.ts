// What the user can do to the project.

import { isKey } from '../../shared/keys';
import { refusal } from '../../shared/problems';
import type {
  Breakpoint,
  Edits,
  Exploration,
  Preset,
  Project,
  Selection,
  Setting,
  Variant,
  View,
} from '../../wasm/core';
import { featuredCycle, issueOf } from '../run/spans';
import { isLocked, modeOf } from './course';
import { pushEntry, replaceEntry } from './history';
import { pause, play } from './player';
import { adopt, type Place, samePlace, storedPlace } from './running';
import { notify, useStore, viewOf } from './store';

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
function pruned<T extends object>(object: T): T {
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

/** Makes a variant the project's hardware, and shows it in the workbench. Back undoes it. */
export function openVariant({ design, curve, parameters, edits }: Variant): void {
  const store = useStore.getState();
  const view = { ...viewOf(store), page: undefined, lane: undefined, selection: undefined };
  const other = store.project?.curve !== curve && { scalar: undefined, point: undefined };
  edit({ ...leaving(design), ...other, design, curve, parameters, edits, view }, featuredCycle);
}

/** What does not carry over to a design, unless it is the present one. */
function leaving(design: string): Partial<Project> {
  const { project } = useStore.getState();
  if (project?.design === design) return {};
  return { point: undefined, jobs: undefined, explore: pruned({ ...project?.explore, axes: undefined }) };
}

/** Sets a parameter, or with no value returns it to its default. */
export function setParameter(name: string, value?: Setting): void {
  const { [name]: _, ...others } = useStore.getState().project?.parameters ?? {};
  edit({ parameters: value === undefined ? others : { ...others, [name]: value } });
}

export function applyPreset(
  design: string,
  { curve, parameters, scalar, jobs, focus, operation }: Preset,
): void {
  const old = viewOf(useStore.getState());
  const view = {
    ...old,
    focus,
    lane: undefined,
    panels: undefined,
    leakage: focus === 'leakage' ? 'key' : old.leakage,
  } as const;
  edit(
    { design, curve, parameters, scalar, point: undefined, jobs, view },
    (report) => (operation && issueOf(report, ...operation)) ?? featuredCycle(report),
  );
}

/** Puts a user's own curve on a design that takes it. The scalar, the point and the capacity were for another. */
export function defineCurve(design: string, curve: string): void {
  const { project } = useStore.getState();
  const { capacity: _, ...parameters } = project?.design === design ? (project.parameters ?? {}) : {};
  edit({ ...leaving(design), design, curve, parameters, scalar: undefined, point: undefined }, featuredCycle);
}

function isPrime(curve: string | undefined): boolean {
  return useStore.getState().catalog?.curves.some(({ name, prime }) => prime && name === curve) ?? false;
}

/** Another design, on the same curve and scalar if it has that kind of curve. Parameters and points do not carry over. */
export function chooseDesign(design: string, inputs: Partial<Project> = {}): void {
  const { catalog, form, project } = useStore.getState();
  const about = catalog?.designs.find((entry) => entry.about.name === design)?.about;
  const moves = about && about.prime !== isPrime(form?.curve ?? project?.curve);
  const view = { ...viewOf(useStore.getState()), lane: undefined, selection: undefined };
  const curve = moves && { curve: about.curve, scalar: undefined };
  edit({ ...leaving(design), ...curve, ...inputs, design, parameters: {}, view }, featuredCycle);
}

/** Another curve. One over the other kind of field brings the first design that has it. */
export function chooseCurve(curve: string, inputs: Partial<Project> = {}): void {
  const { catalog, project } = useStore.getState();
  const fitting =
    catalog?.designs.map(({ about }) => about).filter(({ prime }) => prime === isPrime(curve)) ?? [];
  if (!fitting[0] || fitting.some(({ name }) => name === project?.design)) edit({ ...inputs, curve });
  else chooseDesign(fitting[0].name, { ...inputs, curve });
}

/** Makes the views follow another processor, in the same cycle. */
export function followLane(lane: number): void {
  const store = useStore.getState();
  if (!store.project || store.problems.length > 0) return;
  adopt({ ...store.project, view: { ...viewOf(store), lane } }, () => useStore.getState().frame?.cycle ?? 0);
}

/** The file that the Export page opens on. */
export const DATASHEET = 'README.md';

function go(place: Pick<View, 'file' | 'page' | 'routine'>): void {
  pause();
  const store = useStore.getState();
  const learn = modeOf(store) === 'learn' ? undefined : viewOf(store).learn;
  amend({ view: { ...viewOf(store), file: undefined, page: undefined, learn, ...place } }, true);
}

/** Goes to the Export page with a file open, or with none back to the workbench. Back undoes it. */
export function showFile(file: string | undefined): void {
  go({ file });
}

/** Goes to an Explore page, or with none back to the workbench. Back undoes it. */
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

/** Selects an operation, or deselects it if it is the selected one. */
export function toggleSelection(selection: Selection): void {
  const old = viewOf(useStore.getState()).selection;
  setView({
    selection:
      old?.routine === selection.routine && old.operation === selection.operation ? undefined : selection,
  });
}

export function sameBreakpoint(a: Breakpoint, b: Breakpoint): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function toggleBreakpoint(breakpoint: Breakpoint): void {
  const all = viewOf(useStore.getState()).breakpoints ?? [];
  const others = all.filter((other) => !sameBreakpoint(other, breakpoint));
  setView({ breakpoints: others.length < all.length ? others : [...all, breakpoint] });
}

export function openFile(file: Blob, name = ''): Promise<void> {
  return import('./files').then(({ openAny }) => openAny(file, name)).catch(notify);
}

/** Takes what was typed or pasted as the scalar or the point. A key in PEM also brings its curve. */
export function setInput(field: 'scalar' | 'point', text: string): void {
  if (isKey(text)) import('./files').then(({ applyKey }) => applyKey(field, text)).catch(notify);
  else edit({ [field]: text.trim() === '' ? undefined : text });
}
