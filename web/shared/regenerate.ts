// The command that makes a saved table again.

import type { Project } from '../wasm/core';

export type TableCommand = 'compare' | 'sweep';

/** What the command needs of a project: nothing of the scalar or the view. */
export function essentials(command: TableCommand, project: Project): Project {
  const { format, version, design, curve, parameters, edits } = project;
  const { variants, scalars, assumptions: _, ...sweep } = project.explore ?? {};
  const base = { format, version, design, curve };
  if (command === 'compare') return { ...base, parameters: {}, explore: { variants, scalars } };
  return { ...base, parameters, edits, explore: { scalars, ...sweep } };
}

/** `link` is that of the project's essentials. */
export function regenerate(command: TableCommand, link: string): string {
  return `tauscope ${command} --project '${link}'`;
}
