// The list of designs on the app's side: each one's arrangement of views. Only the first screen's is loaded at once.

import type { Details } from '../../wasm/core';
import type { Layout } from '../panels/layout';
import type { Moment } from '../state/moment';
import { fapLayout } from './fap/layout';

type Design = Details['design'];
type Arrange<D extends Design> = (moment: Moment, details: Extract<Details, { design: D }>) => Layout;

const LOADERS: { [D in Design]: () => Promise<Arrange<D>> } = {
  fap: async () => fapLayout,
  converter: async () => (await import('./converter/layout')).converterLayout,
  ecm: async () => (await import('./ecm/layout')).ecmLayout,
  folded: async () => (await import('./folded/layout')).foldedLayout,
  rsd: async () => (await import('./rsd/layout')).rsdLayout,
};

const loaded = new Map<Design, Arrange<Design>>();

/** Fetches a design's views. A run is shown only after this. */
export async function loadViews(design: Design): Promise<void> {
  loaded.set(design, (await LOADERS[design]()) as Arrange<Design>);
}

export function layoutOf(moment: Moment): Layout {
  const { details } = moment.report;
  return loaded.get(details.design)?.(moment, details) ?? { main: [], side: [] };
}
