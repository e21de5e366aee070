// A view with data to show it on. The gallery shows each example, and a test keeps its SVG as a snapshot.

import type { ReactNode } from 'react';
import type * as wasm from '../../wasm/core';
import type { Moment } from '../run/moment';
import type { Place } from '../run/places';
import type { Size } from '../ui/size';
import type { DesignName, DetailsOf } from './design';

/** What an example is drawn from: a real run, and the core to ask for more. */
export interface Material<D extends DesignName> {
  core: typeof wasm;
  project: wasm.Project;
  moment: Moment;
  details: DetailsOf<D>;
  size: Size;
}

export interface Example<D extends DesignName = DesignName> {
  /** Also the name of its snapshot's file. */
  name: string;
  /** A toy, so that the snapshot stays small enough to review. */
  project: Partial<wasm.Project>;
  /** The cycle to show; else the one that the app would open on. */
  place?: Place;
  size: Size;
  draw(material: Material<D>): ReactNode;
}

/** For the callbacks of an example. */
export function ignore(): void {}
