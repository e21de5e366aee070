// Choosing the design, the curve or a preset.

import type { About, Preset, Project, Variant } from '../../wasm/core';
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

function isPrime(curve: string | undefined): boolean {
  return useStore.getState().catalog?.curves.some(({ name, prime }) => prime && name === curve) ?? false;
}

/** Another design, on the same curve and scalar if it has that kind of curve. Parameters and points do not carry over. */
export function chooseDesign(design: string, inputs: Partial<Project> = {}): void {
  const store = useStore.getState();
  const about = aboutOf(store, design);
  const otherField = about && about.prime !== isPrime(store.form?.curve ?? store.project?.curve);
  const curve = otherField ? { curve: about.curve, scalar: undefined } : {};
  const view = { ...viewOf(store), lane: undefined, selection: undefined };
  edit({ ...leaving(design), ...curve, ...inputs, design, parameters: {}, view }, featuredCycle);
}

/** Another curve. One over the other kind of field brings the first design that has it. */
export function chooseCurve(curve: string, inputs: Partial<Project> = {}): void {
  const store = useStore.getState();
  const fits = (about: About | undefined): boolean => about?.prime === isPrime(curve);
  const other = fits(aboutOf(store, store.project?.design)) ? undefined : firstDesign(store, fits);
  if (other) chooseDesign(other.name, { ...inputs, curve });
  else edit({ ...inputs, curve });
}

/** A design's description, from the catalog. */
export function aboutOf({ catalog }: Store, design: string | undefined): About | undefined {
  return catalog?.designs.find(({ about }) => about.name === design)?.about;
}

/** The first design that can do something. */
export function firstDesign({ catalog }: Store, can: (about: About) => boolean): About | undefined {
  return catalog?.designs.find(({ about }) => can(about))?.about;
}
