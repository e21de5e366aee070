import { lazy, type ReactElement, type ReactNode, Suspense, useState } from 'react';
import type { Sheet } from '../../../wasm/core';
import { pause } from '../../state/player';
import { IconButton } from '../../ui/Icon';

const SaveDialog = lazy(() => import('./SaveDialog'));

export interface Savable {
  title: string;
  /** Finds the view on screen: an SVG, or a table. */
  find?: () => Element | null | undefined;
  /** Its data, if it is neither. */
  sheet?: () => Sheet;
  /** Its figure, if that is not on screen. */
  children?: ReactNode;
}

export function SaveButton(subject: Savable): ReactElement {
  const [open, setOpen] = useState(false);
  const show = (): void => {
    pause();
    setOpen(true);
  };
  return (
    <>
      <IconButton icon="download" label={`Save ${subject.title}`} onClick={show} />
      <Suspense>{open && <SaveDialog {...subject} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
