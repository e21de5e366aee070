// How a design arranges its views.

import type { ReactNode } from 'react';
import type { Sheet } from '../../wasm/core';
import type { Size } from '../ui/size';

export interface PanelSpec {
  id: string;
  title: string;
  /** Its name on a narrow screen's tab, if the title is too long. */
  tab?: string;
  /** What stands beside the title. */
  heading?: ReactNode;
  /** What stands below the view. */
  footer?: ReactNode;
  /** Its data to save, if it is neither an SVG nor a table. */
  sheet?: () => Sheet;
  render: (size: Size) => ReactNode;
}

/** A place in a column. Of several panels, it shows the one that the user picks. */
export interface PanelSlot {
  /** Its share of the column's height, in about the pixels that it gets in a 768-pixel window. */
  share: number;
  panels: PanelSpec[];
}

export interface Layout {
  /** The wide column. The sentence follows its first slot. */
  main: PanelSlot[];
  side: PanelSlot[];
}

/** A panel that does not apply at the moment may be given as `undefined` or `false`. */
export function slot(share: number, ...panels: (PanelSpec | undefined | false)[]): PanelSlot {
  return { share, panels: panels.flatMap((panel) => panel || []) };
}

export function panelsOf({ main, side }: Layout): PanelSpec[] {
  return [...main, ...side].flatMap(({ panels }) => panels);
}

/** The first view, and below it all the others as tabs of one place. */
export function inTwoViews({ main: [first, ...below], side }: Layout): Layout {
  if (!first) return { main: [], side };
  return { main: [first, slot(0.62 * first.share, ...panelsOf({ main: below, side }))], side: [] };
}
