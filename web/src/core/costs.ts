// What a project's edits cost, by running it with and without them.

import * as wasm from '../../wasm/core';

export interface EditCost {
  kind: keyof wasm.Edits;
  /** The cycles of the project's job with the edit, and with the built-in in its place. */
  cycles: number;
  builtIn: number;
  /** The change of the project's edits that takes this one out. */
  without: wasm.Edits;
}

/** One for each kind of edit that the hardware runs. Those of other families rest, and cost nothing. */
export function editCosts(project: wasm.Project): EditCost[] {
  const { family } = wasm.gallery(project);
  const isOwn = (key: string): boolean => key.split('.')[0] === family;
  const costs: EditCost[] = [];
  const cyclesWith = (edits: wasm.Edits): number =>
    Number(wasm.quantities({ ...project, edits }, ['cycles'])[0]);

  // A schedule is made for its formulas. So it is taken out first, and the formulas are compared without it.
  let edits = project.edits ?? {};
  let without: wasm.Edits = {};
  for (const kind of ['schedules', 'formulas', 'programs'] as const) {
    const entries = Object.entries(edits[kind] ?? {});
    const resting = entries.filter(([key]) => !isOwn(key));
    if (resting.length === entries.length) continue;
    const cycles = costs.at(-1)?.builtIn ?? cyclesWith(edits);
    without = { ...without, [kind]: Object.fromEntries(resting) };
    edits = { ...edits, ...without };
    costs.push({ kind, cycles, builtIn: cyclesWith(edits), without });
  }
  return costs;
}
