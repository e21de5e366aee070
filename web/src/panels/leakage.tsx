// The leakage's place among the views. Its code is loaded when it is first shown.

import { lazy, type ReactElement, Suspense } from 'react';
import { create } from 'zustand';
import { setView } from '../state/actions';
import type { Moment } from '../state/moment';
import { type Store, useView, viewOf } from '../state/store';
import { IconButton } from '../ui/Icon';
import { type Layout, type PanelSpec, slot } from './layout';

const Trace = lazy(() => import('../views/leakage/Trace'));
const useZoom = create<number>(() => 0);

export function showsLeakage(store: Store): boolean {
  const { leakage, focus } = viewOf(store);
  return leakage !== undefined || focus === 'leakage';
}

function Controls(): ReactElement {
  const reading = useView('leakage') === 'key';
  const zoom = (by: number) => (): void =>
    useZoom.setState((level) => Math.max(-7, Math.min(level + by, 12)), true);
  return (
    <>
      <IconButton icon="minus" label="Zoom out" onClick={zoom(-1)} />
      <IconButton icon="plus" label="Zoom in" onClick={zoom(1)} />
      <label className="check">
        <input
          type="checkbox"
          checked={reading}
          onChange={() => setView({ leakage: reading ? 'trace' : 'key' })}
        />
        Read the key
      </label>
    </>
  );
}

function Zoomed(props: Omit<Parameters<typeof Trace>[0], 'zoom'>): ReactElement {
  return (
    <Suspense>
      <Trace {...props} zoom={useZoom()} />
    </Suspense>
  );
}

/** The leakage takes the room of the views below the sentence. The first of those stay as its tabs. */
export function withLeakage({ main: [first, ...rest], side }: Layout, moment: Moment): Layout {
  const leakage: PanelSpec = {
    id: 'leakage',
    title: 'Leakage',
    heading: <Controls />,
    render: (size) => <Zoomed moment={moment} size={size} />,
  };
  const share = rest.reduce((sum, other) => sum + other.share, 0);
  return { main: first ? [first, slot(share, leakage, ...(rest[0]?.panels ?? []))] : [], side };
}
