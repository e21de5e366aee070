import { lazy, type ReactElement, Suspense, useState } from 'react';
import { pause } from '../../state/player';
import { IconButton } from '../../ui/Icon';
import type { Savable } from './SaveDialog';

const SaveDialog = lazy(() => import('./SaveDialog'));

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
