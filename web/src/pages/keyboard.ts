// Keys that work anywhere, unless the focused control has its own use for them.

import { modeOf } from '../state/course';
import { seek, step, togglePlay } from '../state/player';
import { useStore, viewOf } from '../state/store';
import { setView } from '../state/view';

/** Drops the selection, or if there is none shows all views again. */
function backOut(): void {
  const { selection } = viewOf(useStore.getState());
  setView(selection ? { selection: undefined } : { focus: undefined });
}

export function handleShortcut(event: KeyboardEvent): void {
  const target = event.target instanceof Element ? event.target : document.body;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (target.closest('input, textarea, select, dialog, [contenteditable]')) return;
  if (event.key === '?') useStore.setState({ helping: true });
  const { file, page } = viewOf(useStore.getState());
  if ((file ?? page) !== undefined || modeOf(useStore.getState()) === 'learn') return;
  if (event.key === ' ' && target.closest('button, summary')) return;

  const stride = event.shiftKey ? 'point' : undefined;
  const actions: Record<string, () => void> = {
    ' ': togglePlay,
    ArrowRight: () => step(true, stride),
    ArrowLeft: () => step(false, stride),
    Home: () => seek(0),
    End: () => seek(Number.MAX_SAFE_INTEGER),
    Escape: backOut,
  };
  const action = actions[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}
