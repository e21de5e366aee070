// The curves that the hardware loads in turn after its own job, each with its scalar.

import type { ReactElement } from 'react';
import type { LaterCurve } from '../../../wasm/core';
import { loadAlso } from '../../state/hardware';
import { edit } from '../../state/project';
import { useStore } from '../../state/store';
import { useDraft } from '../../ui/draft';
import { IconButton } from '../../ui/Icon';
import { Field } from './Field';

/** What a curve of one's own starts as. Every capacity has room for it. */
const OWN_CURVE = 'f=x^4+x+1 a=1 b=3';

/** Replaces one entry of the list, as that is by now, or with nothing removes it. */
function change(index: number, update: (entry: LaterCurve) => LaterCurve[]): void {
  const listed = useStore.getState().project?.reload ?? [];
  const reload = listed.flatMap((entry, place) => (place === index ? update(entry) : [entry]));
  edit({ reload: reload.length > 0 ? reload : undefined });
}

function Entry({ entry, index }: { entry: LaterCurve; index: number }): ReactElement {
  const set = (part: Partial<LaterCurve>): void => change(index, (old) => [{ ...old, ...part }]);
  const curve = useDraft(entry.curve, (text) => set({ curve: text }));
  const scalar = useDraft(entry.scalar ?? '', (text) => set({ scalar: text.trim() || undefined }));
  const load = `load ${index + 1}`;
  return (
    <li className={entry.curve.includes('=') ? 'defined' : undefined}>
      <input className="mono" aria-label={`Curve of ${load}`} spellCheck={false} {...curve} />
      <input
        className="mono"
        aria-label={`k of ${load}`}
        placeholder="example k"
        spellCheck={false}
        {...scalar}
      />
      <IconButton icon="close" label={`Remove ${load}`} onClick={() => change(index, () => [])} />
    </li>
  );
}

export function ReloadField(): ReactElement {
  const listed = useStore((store) => store.project?.reload) ?? [];
  const catalog = useStore((store) => store.catalog);
  const design = useStore((store) => store.project?.design);
  const own = catalog?.designs.find(({ about }) => about.name === design)?.curves;
  const offered = catalog?.curves.filter(({ name }) => own?.includes(name)) ?? [];
  const add = (curve: string): void => loadAlso(curve, offered.find(({ name }) => name === curve)?.bits);
  return (
    <Field
      name="reload"
      label="Then load"
      help="After your job, the host writes each of these curves to the core, and multiplies its base point."
      inline
      reset={() => edit({ reload: undefined })}
    >
      {(described) => (
        <>
          <select value="" onChange={({ target }) => add(target.value)} {...described}>
            <option value="">A curve…</option>
            {offered.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
            <option value={OWN_CURVE}>Your own</option>
          </select>
          {listed.length > 0 && (
            <ol className="reloads">
              {listed.map((entry, index) => (
                <Entry key={String(index)} entry={entry} index={index} />
              ))}
            </ol>
          )}
        </>
      )}
    </Field>
  );
}
