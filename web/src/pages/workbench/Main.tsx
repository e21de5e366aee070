import type { ReactElement, ReactNode } from 'react';
import { useStore } from '../../state/store';

/** Says that a run is pending, without the views being drawn again for that. */
export function Main(props: { className: string; children: ReactNode }): ReactElement {
  return <main aria-busy={useStore((store) => store.pending)} {...props} />;
}
