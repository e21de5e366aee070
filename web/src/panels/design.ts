// What a design gives the app. Each one's `layout.tsx` has this as its default export.

import type { ReactNode } from 'react';
import type { Config, Details } from '../../wasm/core';
import type { Moment } from '../run/moment';
import type { Size } from '../ui/size';
import type { Layout } from './layout';

export type DesignName = Details['design'];
export type DetailsOf<D extends DesignName> = Extract<Details, { design: D }>;

/** What the Program page needs of a design whose programs can be edited. */
export interface Programming<D extends DesignName> {
  /** The words that the editor colours as instructions. */
  mnemonics: string[];
  /** The page's summary of the instruction set. */
  instructions: { name: string; effect: string }[];
  /** The buttons that step through the program. */
  controls(moment: Moment): ReactNode;
  /** The assembled program, with its counter. */
  listing(moment: Moment, details: DetailsOf<D>, size: Size): ReactNode;
}

export interface DesignViews<D extends DesignName = DesignName> {
  layout(moment: Moment, details: DetailsOf<D>): Layout;
  /** What one of its processors is called, if it can have several. */
  laneName?(lane: number): string;
  /** Whether a configuration takes a stream of jobs. */
  streamsJobs?(config: Config): boolean;
  programming?: Programming<D>;
}
