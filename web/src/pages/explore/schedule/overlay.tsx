// Laying another schedule over the user's: the built-in one, or that of a variant from the Compare page.

import type { ReactElement } from 'react';
import type { Project } from '../../../../wasm/core';
import { useView } from '../../../state/store';
import { setView } from '../../../state/view';

/** The name under which the view keeps the built-in schedule. */
const BUILT_IN = '';
/** The value of the option for no overlay. Every other starts with a mark, since a variant may have any name. */
const NONE = 'none';
const MARK = '=';

/** The project whose schedule of a routine is laid over the user's. */
export function overlaidProject(
  project: Project,
  routine: string,
  name: string | undefined,
): Project | undefined {
  const view = { routine };
  if (name === BUILT_IN) return { ...project, edits: { formulas: project.edits?.formulas }, view };
  const variant = project.explore?.variants?.find((other) => other.name === name && !other.published);
  if (!variant) return undefined;
  const { design, curve, parameters, edits } = variant;
  return { ...project, design, curve, parameters, edits, view };
}

export function OverlayChooser({ project }: { project: Project }): ReactElement {
  const current = useView('overlay');
  const variants = project.explore?.variants ?? [];
  const own = variants.filter(
    ({ name, published, design }) => name && !published && design === project.design,
  );
  const names = [...new Set(own.map(({ name }) => name))];
  const choose = (value: string): void =>
    setView({ overlay: value === NONE ? undefined : value.slice(MARK.length) });
  return (
    <label className="labelled push">
      <span>Overlay</span>
      <select
        value={current === undefined ? NONE : MARK + current}
        onChange={({ target }) => choose(target.value)}
      >
        <option value={NONE}>None</option>
        <option value={MARK + BUILT_IN}>Built-in</option>
        {names.map((name) => (
          <option key={name} value={MARK + name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
