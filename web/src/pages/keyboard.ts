// Keys that work anywhere, unless the focused control has its own use for them.

import { setView } from '../state/actions';
import { modeOf } from '../state/course';
import { seek, step, togglePlay } from '../state/player';
import { useStore, viewOf } from '../state/store';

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
    Escape: () =>
      setView(viewOf(useStore.getState()).selection ? { selection: undefined } : { focus: undefined }),
  };
  const action = actions[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}
