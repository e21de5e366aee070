// Keeps the project in the URL fragment. A change of input is a history entry; a move of the cursor is not.

import type { Project } from '../../wasm/core';
import { core } from '../core/client';
import { EMBEDDED } from './course';
import { notify } from './store';

/** Browsers limit how often the URL may change. */
const INTERVAL_MS = 350;

let writes = Promise.resolve();
/** Counts navigations, so that a write from before one is dropped. */
let epoch = 0;
let waiting: Project | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function write(project: Project, method: 'pushState' | 'replaceState'): void {
  const started = epoch;
  writes = writes
    .then(() => core.writeLink(project))
    .then((link) => {
      if (started !== epoch || link === location.hash) return;
      // An embedded app shares its history with the page around it, and must not fill it.
      history[EMBEDDED ? 'replaceState' : method](null, '', link);
    })
    .catch(notify);
}

function flush(): void {
  clearTimeout(timer);
  timer = waiting && setTimeout(flush, INTERVAL_MS);
  if (waiting) write(waiting, 'replaceState');
  waiting = undefined;
}

export function replaceEntry(project: Project): void {
  waiting = project;
  if (timer === undefined) flush();
}

export function pushEntry(project: Project): void {
  flush();
  write(project, 'pushState');
}

/** Calls `listener` when Back, Forward or a pasted link changes the fragment. */
export function onNavigation(listener: () => void): void {
  addEventListener('popstate', () => {
    epoch++;
    waiting = undefined;
    listener();
  });
}
