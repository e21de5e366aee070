// The work in the browser's storage. A tab keeps its project and its undo history over a reload, and the
// browser keeps the latest work for the next visit.

import type { Project } from '../../wasm/core';
import { commitTyping } from '../run/typing';
import { EMBEDDED } from './course';
import { address } from './history';
import { useStore } from './store';
import { type Trail, useTrail, withOwnText } from './trail';
import { holdsWork } from './work';

const KEY = 'tauscope.work.v1';
const DELAY_MS = 500;
const STEPS_FOR_NEXT_VISIT = 200;
/** Tells this page's entry from those of other tabs. */
const WRITER = Math.random();
/** A longer text is stored once, however many steps hold it. */
const LONG_TEXT = 200;

type Place = 'sessionStorage' | 'localStorage';

export interface Kept extends Trail {
  writer: number;
  /** The fragment that the tab showed. */
  address: string;
  project?: Project;
}

function pack(kept: Kept): string {
  const texts = new Map<string, number>();
  const body = JSON.stringify(kept, (_, value: unknown) => {
    if (typeof value !== 'string' || value.length < LONG_TEXT) return value;
    if (!texts.has(value)) texts.set(value, texts.size);
    return { '#': texts.get(value) };
  });
  return `${JSON.stringify([...texts.keys()])}\n${body}`;
}

function unpack(packed: string): Kept {
  const [head = '', body = ''] = packed.split('\n');
  const texts: string[] = JSON.parse(head);
  return JSON.parse(body, (_, value) => texts[value?.['#']] ?? value);
}

/** Nothing is kept where storage is blocked, or for an app inside another page. */
export function readKept(place: Place): Kept | undefined {
  try {
    const packed = EMBEDDED ? null : globalThis[place].getItem(KEY);
    return packed === null ? undefined : unpack(packed);
  } catch {
    return undefined;
  }
}

/** If the storage is full, the steps that are furthest away make room. */
function writeKept(place: Place, kept: Kept): void {
  try {
    globalThis[place].setItem(KEY, pack(kept));
  } catch {
    const nearerHalf = (steps: Project[]): Project[] => steps.slice(Math.ceil(steps.length / 2));
    const { past, future } = kept;
    if (past.length + future.length === 0) return;
    writeKept(place, { ...kept, past: nearerHalf(past), future: nearerHalf(future) });
  }
}

/** What other tabs and earlier visits have typed, as far as this tab has found it in the storage. */
let inherited: Project[] = [];

/** Keeps a tab's work for the next visit. Whatever another has left there stays behind it, within reach of Undo. */
function keepForNextVisit(project: Project, past: Project[]): void {
  const stored = readKept('localStorage');
  if (stored?.project && stored.writer !== WRITER) {
    inherited = withOwnText([...stored.past, stored.project], [...past, project]);
  }
  const earlier = [...inherited, ...past].slice(-STEPS_FOR_NEXT_VISIT);
  writeKept('localStorage', { writer: WRITER, address, project, past: earlier, future: [] });
}

/** Keeps the work from now on. */
export function keepWork(): void {
  if (EMBEDDED) return;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let seen = useStore.getState().project;
  const firstTrail = useTrail.getState();
  const keep = (): void => {
    clearTimeout(timer);
    timer = undefined;
    const { project, fatal, welcome } = useStore.getState();
    const trail = useTrail.getState();
    // Until the address has been read, what is stored is all there is of the work.
    if ((!project && !fatal) || welcome) return;
    writeKept('sessionStorage', { writer: WRITER, address, project, ...trail });
    // A tab that only looks at a link has nothing for the next visit.
    const isMade = trail !== firstTrail && project !== seen;
    if (project && isMade && holdsWork(project)) keepForNextVisit(project, trail.past);
    seen = project;
  };
  useStore.subscribe(({ project, playing }, before) => {
    if (project !== before.project && !playing) timer ??= setTimeout(keep, DELAY_MS);
  });
  addEventListener('pagehide', () => {
    commitTyping();
    keep();
  });
}
