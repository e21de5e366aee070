// Choosing the design, the curve or a preset.

import { reloadOf } from '../../shared/reload';
import type { About, Config, DesignEntry, Preset, Project, Variant } from '../../wasm/core';
import type { Place } from '../run/places';
import { featuredCycle, issueOf } from '../run/places';
import { type Action, edit, pruned } from './project';
import type { Store } from './store';
import { presentForm, useStore, viewOf } from './store';
import type { Part } from './work';

/** A scalar and a point do not carry over to another curve. */
export const NO_INPUTS = { scalar: undefined, point: undefined };

/** Makes a variant the project's hardware, and shows it in the workbench. */
export function openVariant({ design, curve, parameters, edits }: Variant): void {
  const store = useStore.getState();
  const view = { ...viewOf(store), page: undefined, lane: undefined, selection: undefined };
  const inputs = store.project?.curve === curve ? {} : NO_INPUTS;
  const action: Action = { lead: 'Opening this hardware replaced', asked: ['design', 'curve'] };
  edit({ ...leaving(design), ...inputs, design, curve, parameters, edits, view }, action, featuredCycle);
}

/** What does not carry over to a design, unless it is the present one. */
function leaving(design: string): Partial<Project> {
  const { project } = useStore.getState();
  if (project?.design === design) return {};
  const explore = pruned({ ...project?.explore, axes: undefined });
  return { point: undefined, random: undefined, jobs: undefined, reload: undefined, explore };
}

/** The project's curve under its name in the catalog, or as its definition. */
export function curveOf(store: Store): string {
  return presentForm(store)?.curve ?? store.project?.curve ?? '';
}

function entryOf({ catalog }: Store, design: string | undefined): DesignEntry | undefined {
  return catalog?.designs.find(({ about }) => about.name === design);
}

/** The index of the preset that the project's hardware and inputs are; -1 if they are the user's own. */
export function presetOf(store: Store): number {
  const { project } = store;
  const canonical = (config: Config = {}): string => Object.entries(config).sort().join();
  // A curve of one's own has many spellings, so a preset's is also compared as it was given.
  const hasCurve = ({ curve }: Preset): boolean => curve === curveOf(store) || curve === project?.curve;
  const isPresent = (preset: Preset): boolean =>
    hasCurve(preset) &&
    canonical(preset.parameters) === canonical(project?.parameters) &&
    preset.scalar === project?.scalar &&
    JSON.stringify(reloadOf(preset)) === JSON.stringify(project?.reload) &&
    !project?.point;
  return entryOf(store, project?.design)?.presets.findIndex(isPresent) ?? -1;
}

export function applyPreset(design: string, preset: Preset): void {
  const { curve, parameters, scalar, jobs, focus, operation } = preset;
  const store = useStore.getState();
  const old = viewOf(store);
  const view = {
    ...old,
    focus,
    shown: focus ? undefined : old.shown,
    lane: undefined,
    panels: undefined,
    leakage: focus === 'leakage' ? 'key' : old.leakage,
  } as const;
  // What came with another preset is none of the user's work.
  const asked: Part[] = presetOf(store) < 0 ? ['curve'] : ['curve', 'parameters', 'scalar', 'jobs', 'reload'];
  const place: Place = (report) => (operation && issueOf(report, ...operation)) ?? featuredCycle(report);
  const change = {
    design,
    curve,
    parameters,
    scalar,
    point: undefined,
    random: undefined,
    jobs,
    reload: reloadOf(preset),
    view,
  };
  edit(change, { lead: 'The preset replaced', asked }, place);
}

/** Puts a user's own curve on a design that takes it. The scalar, the point and the capacity were for another. */
export function defineCurve(design: string, curve: string): void {
  const { project } = useStore.getState();
  const { capacity: _, ...parameters } = project?.design === design ? (project.parameters ?? {}) : {};
  const action: Action = { lead: 'Your curve replaced', asked: ['curve'] };
  edit({ ...leaving(design), design, curve, parameters, ...NO_INPUTS }, action, featuredCycle);
}

/** Adds a curve to those that the run loads. If it has more `bits` than the core has room for, the capacity grows. */
export function loadAlso(curve: string, bits = 0): void {
  const store = useStore.getState();
  const { reload = [], parameters } = store.project ?? {};
  const capacity = Number(parameters?.capacity ?? presentForm(store)?.width);
  const grown = bits > capacity ? { ...parameters, capacity: bits } : parameters;
  edit({ reload: [...reload, { curve }], parameters: grown }, { lead: `Loading ${curve} replaced` });
}

/** Whether a design runs on the project's curve. */
function takesCurve(store: Store, { about, curves }: DesignEntry): boolean {
  const curve = curveOf(store);
  if (store.catalog?.curves.some(({ name }) => name === curve)) return curves.includes(curve);
  const kind = presentForm(store)?.kind;
  return kind !== undefined && about.curves.includes(kind);
}

function changeDesign(design: string, inputs: Partial<Project>, action: Action): void {
  const view = { ...viewOf(useStore.getState()), lane: undefined, selection: undefined };
  edit({ ...leaving(design), ...inputs, design, parameters: {}, view }, action, featuredCycle);
}

/** Another design, on the same curve and scalar if it has that curve. Parameters and points do not carry over. */
export function chooseDesign(design: string): void {
  const store = useStore.getState();
  const entry = entryOf(store, design);
  const inputs = entry && !takesCurve(store, entry) ? { curve: entry.about.curve, scalar: undefined } : {};
  const lead = `Choosing the ${entry?.about.title.toLowerCase() ?? design} replaced`;
  changeDesign(design, inputs, { lead, asked: ['design'] });
}

/** Another curve, with these inputs. One that the design lacks brings the first design that has it. */
export function chooseCurve(curve: string, inputs: Partial<Project> = {}, given?: Action): void {
  const store = useStore.getState();
  const cause: Action = given ?? { lead: `Choosing ${curve} replaced`, asked: ['curve'] };
  const action = { ...cause, form: presentForm(store) };
  const hasIt = (entry: DesignEntry | undefined): boolean => entry?.curves.includes(curve) ?? false;
  const other = hasIt(entryOf(store, store.project?.design)) ? undefined : store.catalog?.designs.find(hasIt);
  if (other) {
    // A scalar carries over among the curves of one design.
    const scalar = takesCurve(store, other) ? store.project?.scalar : undefined;
    changeDesign(other.about.name, { scalar, ...inputs, curve }, action);
  } else {
    edit({ ...inputs, curve }, action);
  }
}

/** A design's description, from the catalog. */
export function aboutOf(store: Store, design: string | undefined): About | undefined {
  return entryOf(store, design)?.about;
}

/** The first design that can do something. */
export function firstDesign({ catalog }: Store, can: (about: About) => boolean): About | undefined {
  return catalog?.designs.find(({ about }) => can(about))?.about;
}
