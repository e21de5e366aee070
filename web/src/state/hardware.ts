// Choosing the design, the curve or a preset.

import type { About, DesignEntry, Preset, Project, Variant } from '../../wasm/core';
import type { Place } from '../run/places';
import { featuredCycle, issueOf } from '../run/places';
import { edit, pruned } from './project';
import type { Store } from './store';
import { useStore, viewOf } from './store';

/** A scalar and a point do not carry over to another curve. */
export const NO_INPUTS = { scalar: undefined, point: undefined };

/** Makes a variant the project's hardware, and shows it in the workbench. Back undoes it. */
export function openVariant({ design, curve, parameters, edits }: Variant): void {
  const store = useStore.getState();
  const view = { ...viewOf(store), page: undefined, lane: undefined, selection: undefined };
  const inputs = store.project?.curve === curve ? {} : NO_INPUTS;
  edit({ ...leaving(design), ...inputs, design, curve, parameters, edits, view }, featuredCycle);
}

/** What does not carry over to a design, unless it is the present one. */
function leaving(design: string): Partial<Project> {
  const { project } = useStore.getState();
  if (project?.design === design) return {};
  return { point: undefined, jobs: undefined, explore: pruned({ ...project?.explore, axes: undefined }) };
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
  const place: Place = (report) => (operation && issueOf(report, ...operation)) ?? featuredCycle(report);
  edit({ design, curve, parameters, scalar, point: undefined, jobs, view }, place);
}

/** Puts a user's own curve on a design that takes it. The scalar, the point and the capacity were for another. */
export function defineCurve(design: string, curve: string): void {
  const { project } = useStore.getState();
  const { capacity: _, ...parameters } = project?.design === design ? (project.parameters ?? {}) : {};
  edit({ ...leaving(design), design, curve, parameters, ...NO_INPUTS }, featuredCycle);
}

/** The project's curve under its name in the catalog, or as its definition. */
export function curveOf({ project, form, formCurve }: Store): string {
  const given = project?.curve ?? '';
  // The form of an earlier curve stays on screen until the core has read the present one.
  return form && formCurve === given ? form.curve : given;
}

function entryOf({ catalog }: Store, design: string | undefined): DesignEntry | undefined {
  return catalog?.designs.find(({ about }) => about.name === design);
}

/** Whether a design runs on the project's curve. */
function takesCurve(store: Store, { about, curves }: DesignEntry): boolean {
  const curve = curveOf(store);
  if (store.catalog?.curves.some(({ name }) => name === curve)) return curves.includes(curve);
  const ownKinds =
    aboutOf(store, store.project?.design)?.curves.filter((kind) => kind.startsWith('own')) ?? [];
  return ownKinds.length > 0 && ownKinds.every((kind) => about.curves.includes(kind));
}

/** Another design, on the same curve and scalar if it has that curve. Parameters and points do not carry over. */
export function chooseDesign(design: string, inputs: Partial<Project> = {}): void {
  const store = useStore.getState();
  const entry = entryOf(store, design);
  const curve = entry && !takesCurve(store, entry) ? { curve: entry.about.curve, scalar: undefined } : {};
  const view = { ...viewOf(store), lane: undefined, selection: undefined };
  edit({ ...leaving(design), ...curve, ...inputs, design, parameters: {}, view }, featuredCycle);
}

/** Another curve. One that the design lacks brings the first design that has it. */
export function chooseCurve(curve: string, inputs: Partial<Project> = {}): void {
  const store = useStore.getState();
  const hasIt = (entry: DesignEntry | undefined): boolean => entry?.curves.includes(curve) ?? false;
  const other = hasIt(entryOf(store, store.project?.design)) ? undefined : store.catalog?.designs.find(hasIt);
  if (other) chooseDesign(other.about.name, { ...inputs, curve });
  else edit({ ...inputs, curve });
}

/** A design's description, from the catalog. */
export function aboutOf(store: Store, design: string | undefined): About | undefined {
  return entryOf(store, design)?.about;
}

/** The first design that can do something. */
export function firstDesign({ catalog }: Store, can: (about: About) => boolean): About | undefined {
  return catalog?.designs.find(({ about }) => can(about))?.about;
}
