// Files that are dropped on the page, and what is pasted outside any field.

import type { DragEvent } from 'react';
import { openFile } from '../state/files';

export function acceptFile(event: DragEvent): void {
  if (!event.dataTransfer.types.includes('Files')) return;
  event.preventDefault();
  const file = event.dataTransfer.files[0];
  if (file) openFile(file, file.name);
}

export function acceptPaste({ target, clipboardData }: ClipboardEvent): void {
  if (target instanceof Element && target.closest('input, textarea, [contenteditable], dialog')) return;
  const file = clipboardData?.files[0];
  const text = clipboardData?.getData('text');
  if (file) openFile(file, file.name);
  else if (text?.trim()) openFile(new Blob([text]), 'the pasted text');
}
