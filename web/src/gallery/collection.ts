// Finds every example, and runs the core for one.

import type { ReactNode } from 'react';
import * as core from '../../wasm/core';
import { decode } from '../core/client';
import type { Example } from '../panels/example';
import { momentOf } from '../run/moment';
import { featuredCycle } from '../run/places';

const MODULES = import.meta.glob<Example[]>(['./examples.tsx', '../designs/*/examples.tsx'], {
  import: 'default',
  eager: true,
});

/** `folder` is that of its module, from this one. */
export const EXAMPLES: { folder: string; example: Example }[] = Object.entries(MODULES).flatMap(
  ([path, examples]) => {
    const folder = path.replace('/examples.tsx', '');
    return examples.map((example) => ({ folder, example }));
  },
);

/** The core must have been loaded. */
export function drawExample({ project: given, place = featuredCycle, size, draw }: Example): ReactNode {
  const design = given.design ?? core.catalog().designs[0]?.about.name ?? '';
  const project = { ...core.newProject(design), ...given };
  const session = new core.Session(project);
  while (!session.compute(1 << 20));
  const report = session.report();
  const [frame] = decode<core.Frame[]>(session.frames([place(report)]));
  session.free();

  const moment = frame && momentOf(report, frame);
  return moment && draw({ core, project, moment, details: report.details, size });
}
