// Files that are dropped on the page, and what is pasted outside any field.

import { fromEvent } from 'file-selector';
import type { DragEvent } from 'react';
import { markFiles, openFile } from '../state/files';
import { notify, useStore } from '../state/store';

export function acceptFile(event: DragEvent): void {
  if (!event.dataTransfer.types.includes('Files')) return;
  event.preventDefault();
  const { files, items } = event.dataTransfer;
  const [file] = files;
  const hasFolder = [...items].some((item) => item.webkitGetAsEntry()?.isDirectory);
  const { exercise, view } = useStore.getState().project ?? {};
  const areHandIns = hasFolder || (exercise !== undefined && (files.length > 1 || view?.learn === 'mark'));
  if (file && areHandIns)
    fromEvent(event).then((found) => markFiles(found.filter((item) => item instanceof File)), notify);
  else if (file) openFile(file, file.name);
}

export function acceptPaste({ target, clipboardData }: ClipboardEvent): void {
  if (target instanceof Element && target.closest('input, textarea, [contenteditable], dialog')) return;
  const file = clipboardData?.files[0];
  const text = clipboardData?.getData('text');
  if (file) openFile(file, file.name);
  else if (text?.trim()) openFile(new Blob([text]), 'the pasted text');
}
