// Keeps the project in the address. A change of input is a history entry; a move of the cursor is not.

import { problemsOf, refusal } from '../../shared/problems';
import type { Project } from '../../wasm/core';
import { core } from '../core/client';
import { commitTyping } from '../run/typing';
import { EMBEDDED } from './course';
import { notify, useStore } from './store';
import { rememberVisit } from './visits';
import { changedParts } from './work';

/** Browsers limit how often the URL may change. */
const INTERVAL_MS = 350;
/** The longest that a write is held back for the run under way. */
const PATIENCE_MS = 150;
/** Starts the fragment of a project that is too large for a link. The history entry itself then holds it. */
const UNLINKED = '#kept.';

type Method = 'pushState' | 'replaceState';

/** Settles when each write so far has its fragment, and is made or held. */
let writes = Promise.resolve();
/** A new address keeps the browser busy for longer than a frame. So while a short run is computed, its write is held. */
const held: (() => void)[] = [];
let patience: ReturnType<typeof setTimeout> | undefined;
/** Counts navigations, so that a write from before one is dropped. */
let epoch = 0;
let waiting: Project | undefined;
/** The project that the address holds once the writes under way have ended. */
let linked: Project | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
/** The fragment that was last read or written. The project may be a little ahead of it. */
export let address = '';

export function isUnlinked(fragment: string): boolean {
  return fragment.startsWith(UNLINKED);
}

async function fragmentOf(project: Project): Promise<string> {
  try {
    return await core.writeLink(project);
  } catch (thrown) {
    if (problemsOf(thrown)?.[0]?.field !== 'link') throw thrown;
    return isUnlinked(location.hash) ? location.hash : UNLINKED + Date.now().toString(36);
  }
}

/** Makes the writes that are held. */
export function releaseWrites(): void {
  clearTimeout(patience);
  patience = undefined;
  try {
    for (const enter of held.splice(0)) enter();
  } catch (thrown) {
    notify(thrown);
  }
}

function hold(enter: () => void): void {
  held.push(enter);
  if (useStore.getState().pending) patience ??= setTimeout(releaseWrites, PATIENCE_MS);
  else releaseWrites();
}

function write(project: Project, wanted: Method): void {
  // The first visit's picture has no link, so that a reload shows it again.
  if (useStore.getState().welcome) return;
  const started = epoch;
  linked = project;
  const enter = (fragment: string): void => {
    if (started !== epoch) return;
    const unlinked = isUnlinked(fragment);
    const isSame = fragment === location.hash && !unlinked;
    // An embedded app shares its history with the page around it, and must not fill it.
    const method = EMBEDDED || isSame ? 'replaceState' : wanted;
    // Even a write that changes nothing costs the browser about a frame.
    if (!isSame || isForeignAddress()) history[method](unlinked ? { project } : {}, '', fragment);
    address = fragment;
    if (useStore.getState().unlinked !== unlinked) useStore.setState({ unlinked });
  };
  // The link is asked for at once, so that it does not queue behind the run that follows.
  writes = Promise.all([fragmentOf(project), writes])
    .then(([fragment]) => hold(() => enter(fragment)))
    .catch(notify);
}

function flush(): void {
  clearTimeout(timer);
  timer = waiting && setTimeout(flush, INTERVAL_MS);
  if (waiting) write(waiting, 'replaceState');
  waiting = undefined;
}

/** For what changes many times a second. The address follows it with a delay. */
export function replaceEntry(project: Project): void {
  waiting = project;
  if (timer === undefined) flush();
}

/** For a change that is run. Its result must not be on screen before its link is. */
export function replaceEntryNow(project: Project): void {
  waiting = project;
  flush();
}

/**
 * Resolves when `releaseWrites` is all that it takes for the address to hold the work of a project.
 * Writes may queue behind a slow run, or cross with Back.
 */
export function whenLinkIsReady(project: Project): Promise<void> {
  const isLinked = linked !== undefined && changedParts(linked, project).length === 0;
  if (!isLinked) replaceEntryNow(project);
  return writes;
}

export function pushEntry(project: Project): void {
  flush();
  if (useStore.getState().welcome) {
    // Whatever is opened ends that picture. Back returns to it.
    history.replaceState({ welcome: true }, '');
    useStore.setState({ welcome: false, run: undefined, frame: undefined });
    rememberVisit();
  }
  write(project, 'pushState');
}

/** Whether the address is one that the app has not written: a link from elsewhere, and no Back or Forward. */
export function isForeignAddress(): boolean {
  return history.state === null;
}

/** The project of the present address. `known` is the one that is kept in the browser under that address. */
export async function readAddress(known: Project | undefined): Promise<Project> {
  const { hash } = location;
  const project: Project | undefined = known ?? history.state?.project;
  if (!project && isUnlinked(hash)) {
    const cause = 'Its project was too large for a link, and stayed in the browser that made it.';
    throw refusal('link', cause, 'Save it there as a file, and open that.');
  }
  const found = project ?? (await core.readLink(hash));
  address = hash;
  useStore.setState({ unlinked: isUnlinked(hash) });
  return found;
}

/** Calls `listener` when Back, Forward or a pasted link changes the fragment. */
export function onNavigation(listener: () => void): void {
  addEventListener('popstate', () => {
    commitTyping();
    epoch++;
    waiting = undefined;
    linked = undefined;
    listener();
  });
}
