// The one list of designs on the app's side. Nothing else outside a design's folder names it.

import type { Report } from '../../wasm/core';
import type { DesignName, DesignViews } from '../panels/design';
import { FAP_ANALYSIS } from './fap/analysis';

/** Each design's views are fetched when they are first needed. */
const DESIGNS: { [D in DesignName]: () => Promise<{ default: DesignViews<D> }> } = {
  fap: () => import('./fap/layout'),
  converter: () => import('./converter/layout'),
  ecm: () => import('./ecm/layout'),
  folded: () => import('./folded/layout'),
  rsd: () => import('./rsd/layout'),
  custom: () => import('./custom/layout'),
};

/** The core has one analysis, and this is its wording. */
export const ANALYSIS = FAP_ANALYSIS;

const loaded = new Map<string, DesignViews>();

/** Fetches a design's views. There are none for a name that is no design's. */
export async function loadViews(design: string): Promise<DesignViews | undefined> {
  if (!Object.hasOwn(DESIGNS, design)) return undefined;
  const { default: views } = await DESIGNS[design as DesignName]();
  loaded.set(design, views as DesignViews);
  return loaded.get(design);
}

/** The views of a run's design. A run is shown only once they are loaded. */
export function viewsOf({ details }: Report): DesignViews {
  const views = loaded.get(details.design);
  if (!views) throw new Error(`the views of ${details.design} are not loaded`);
  return views;
}
