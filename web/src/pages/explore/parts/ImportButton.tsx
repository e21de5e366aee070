import type { ReactElement } from 'react';
import { bytesOf } from '../../../state/files';
import { notify } from '../../../state/store';
import { FileButton } from '../../../ui/FileButton';

interface Props {
  label: string;
  onOpen: (bytes: Uint8Array) => Promise<void>;
}

export function ImportButton({ label, onOpen }: Props): ReactElement {
  return (
    <FileButton aria-label={label} title={label} onFile={(file) => bytesOf(file).then(onOpen).catch(notify)}>
      Import
    </FileButton>
  );
}
