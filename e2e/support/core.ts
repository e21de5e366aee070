// The built WASM core, for tests that call it directly.

import { readFileSync } from 'node:fs';
import { describe, problemsOf } from '../../web/shared/problems';
import * as core from '../../web/wasm/core';

export const { memory } = core.initSync({
  module: readFileSync(new URL('../../web/wasm/core_bg.wasm', import.meta.url)),
});

export { core };

export interface Case {
  design?: string;
  curve: string;
  parameters?: core.Config;
  /** Run back to back. The curve's default if absent. */
  scalars?: string[];
  point?: string;
  random?: string;
  prefix?: string;
  edits?: core.Edits;
  /** Curves that are loaded after those scalars. */
  reload?: core.LaterCurve[];
}

export function project({
  design = 'fap',
  curve,
  parameters = {},
  scalars = [],
  point,
  random,
  prefix,
  edits,
  reload,
}: Case) {
  return {
    ...core.newProject(design),
    curve,
    parameters,
    scalar: scalars[0],
    point,
    random,
    prefix,
    edits,
    reload,
  };
}

const DESIGNS = core.catalog().designs;

/** A curve's inputs, from the first design that runs on it. */
export function form(curve: string) {
  let refusal: unknown;
  for (const { about } of DESIGNS) {
    try {
      return core.form(project({ design: about.name, curve }));
    } catch (thrown) {
      refusal = thrown;
    }
  }
  throw refusal;
}

export function complete(job: Case) {
  const session = new core.Session(project(job), job.scalars?.slice(1));
  while (!session.compute(1 << 20));
  return session;
}

/** What an action is refused with, on one line. Anything else that it throws fails the test. */
export function refused(action: () => unknown) {
  try {
    action();
  } catch (thrown) {
    const problems = problemsOf(thrown);
    if (!problems) throw thrown;
    return problems.map(describe).join(' ');
  }
  return 'It was accepted.';
}

export function title({ design = 'fap', curve, parameters = {}, reload = [] }: Case) {
  const settings = Object.entries(parameters).map(([name, value]) => `${name}=${value}`);
  return [design, curve, ...settings, ...reload.map((later) => `then ${later.curve}`)].join(' ');
}

export function order(curve: string) {
  return BigInt(`0x${form(curve).order}`);
}

export const presets = DESIGNS.flatMap((entry) =>
  entry.presets.map(({ id, title, curve, parameters, scalar }) => ({
    id,
    design: entry.about.name,
    title,
    curve,
    parameters,
    scalars: scalar ? [scalar] : [],
  })),
);
