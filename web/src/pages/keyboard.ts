// Keys that work anywhere, unless the focused control has its own use for them.

import { modeOf } from '../state/course';
import { seek, step, togglePlay } from '../state/player';
import { redo, undo } from '../state/project';
import { useStore, viewOf } from '../state/store';
import { setView } from '../state/view';

const TEXT_FIELDS = 'textarea, input:not([type=range], [type=radio], [type=checkbox])';

/** Whether the focus is where the pointer has left it, and not where Tab has taken it. */
let focusedByPointer = false;

function targetOf(event: Event): Element {
  return event.target instanceof Element ? event.target : document.body;
}

/** Whether a key is the focused control's. One that was only clicked has done its job, and keeps none. */
export function isForControl(event: KeyboardEvent): boolean {
  const target = targetOf(event);
  if (target.closest(`${TEXT_FIELDS}, [contenteditable], dialog`)) return true;
  if (focusedByPointer) return false;
  if (target.closest('input, select, [role=slider]')) return true;
  return event.key === ' ' && target.closest('button, summary, [role=button]') !== null;
}

/** Keeps a key from the focused control. A button acts when Space is let go, unless it has lost the focus by then. */
export function takeKey(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
  if (focusedByPointer && event.target instanceof HTMLElement) event.target.blur();
}

/** Drops the selection, or if there is none shows all views again. */
function backOut(): void {
  const { selection } = viewOf(useStore.getState());
  setView(selection ? { selection: undefined } : { focus: undefined });
}

function handleUndo(event: KeyboardEvent): void {
  const letter = event.key.toLowerCase();
  // A plain field has the browser's own undo, for what is being typed in it.
  if (!['y', 'z'].includes(letter) || targetOf(event).closest(`${TEXT_FIELDS}, dialog`)) return;
  event.preventDefault();
  if (letter === 'y' || event.shiftKey) redo();
  else undo();
}

function handleRunKey(event: KeyboardEvent): void {
  const store = useStore.getState();
  const { file, page } = viewOf(store);
  const mode = modeOf(store);
  if ((file ?? page) !== undefined || mode === 'learn') return;
  // The presenter has its own use for these.
  if (mode === 'present' && /^(Arrow|Escape)/.test(event.key)) return;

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
  takeKey(event);
  action();
}

function handleKey(event: KeyboardEvent): void {
  if (event.key === 'Tab') focusedByPointer = false;
  if (event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    handleUndo(event);
  } else if (!isForControl(event)) {
    if (event.key === '?') useStore.setState({ helping: true });
    handleRunKey(event);
  }
}

export function listenToKeys(signal: AbortSignal): void {
  const notePointer = (): void => {
    focusedByPointer = true;
  };
  addEventListener('pointerdown', notePointer, { capture: true, signal });
  addEventListener('keydown', handleKey, { capture: true, signal });
}
