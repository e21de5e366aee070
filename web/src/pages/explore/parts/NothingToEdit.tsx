import type { ReactElement } from 'react';
import type { About, Problem } from '../../../../wasm/core';
import { chooseDesign, firstDesign } from '../../../state/hardware';
import { useStore } from '../../../state/store';
import { Problems } from '../../../ui/Problems';

interface Props {
  /** What the page would edit. */
  part: About['editable'][number];
  pending: boolean;
  problems: Problem[];
  /** Whether it is the design that lacks it. Then the page offers one that has it. */
  lacking: boolean;
  /** Says so, unless the problems do. */
  sentence?: string;
}

/** What an editor's page shows while it has nothing to edit. */
export function NothingToEdit({ part, pending, problems, lacking, sentence }: Props): ReactElement {
  const able = useStore((store) => firstDesign(store, ({ editable }) => editable.includes(part)));
  return (
    <div className="page" aria-busy={pending}>
      <section className="card box empty">
        <Problems problems={problems} />
        {lacking && sentence && <p>{sentence}</p>}
        {lacking && able && (
          <button type="button" onClick={() => chooseDesign(able.name)}>
            Open the {able.title.toLowerCase()}
          </button>
        )}
      </section>
    </div>
  );
}
