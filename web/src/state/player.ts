// The cursor: seeking, stepping and the playback clock.

import { clamp } from '../../shared/numbers';
import type { Frame, Stride } from '../../wasm/core';
import { core, fetchFrames } from '../core/client';
import { FrameFeed } from './feed';
import { replaceEntry } from './history';
import { notify, type Run, type Store, useStore, viewOf } from './store';
import type { Turn } from './turns';
import { Turns } from './turns';

export const DEFAULT_SPEED = 20;
const SLOWEST = 0.5;
const FASTEST_RUN_SECONDS = 3;
/** A tab that was hidden goes on where it was, since no display frame counts for longer than this. */
const LONGEST_FRAME_MS = 100;

/** Counts what was asked for, so that an answer to an earlier request is dropped. */
let request = 0;
let seeks = 0;
/** The steps and seeks in progress. Each step starts where the one before it ends. */
let moves = Promise.resolve();

/** Cycles a second: from one every two seconds to the whole run in three. */
export function rateOf(store: Store): number {
  const fastest = Math.max((store.run?.report.last ?? 0) / FASTEST_RUN_SECONDS, 30);
  const share = Math.min(viewOf(store).speed ?? DEFAULT_SPEED, 100) / 100;
  // Equal moves of the slider multiply the rate by equal factors.
  return SLOWEST * (fastest / SLOWEST) ** share;
}

function show(run: Run, frame: Frame | undefined, turn?: Turn): void {
  const store = useStore.getState();
  if (store.run !== run || !store.project || !frame) return;
  const project = { ...store.project, cursor: frame.cycle };
  // Any move mends a cycle that was refused.
  const notice = store.notice?.field === 'cycle' ? undefined : store.notice;
  useStore.setState({ frame, turn, project, notice, stoppedBy: undefined });
  // A change of the URL costs the browser about a frame, so playback leaves it until it stops.
  if (!store.playing) replaceEntry(project);
}

function halt(stoppedBy?: number): void {
  const { playing, project } = useStore.getState();
  if (!playing) return;
  useStore.setState({ playing: false, stoppedBy });
  if (project) replaceEntry(project);
}

/** Stops playback and leaves the URL alone, which may be another project's by now. */
export function abandonPlayback(): void {
  request++;
  useStore.setState({ playing: false });
}

export function pause(): void {
  request++;
  halt();
}

function move(target: (run: Run, from: number) => Promise<number | undefined>): void {
  const { run } = useStore.getState();
  const go = async (): Promise<void> => {
    const { run: shown, frame } = useStore.getState();
    if (!run || run !== shown || !frame) return;
    const cycle = await target(run, frame.cycle);
    if (cycle === undefined) return;
    const frames = await fetchFrames(run.id, [cycle]);
    show(run, frames[0]);
  };
  moves = moves.then(go).catch((thrown) => {
    if (useStore.getState().run === run) notify(thrown);
  });
}

/** Goes to a cycle. While the timeline is dragged, only the newest goal is fetched. */
export function seek(cycle: number): void {
  pause();
  const mine = ++seeks;
  move(async ({ report }) => (mine === seeks ? clamp(Math.round(cycle), 0, report.last) : undefined));
}

export function step(forward: boolean, stride: Stride = viewOf(useStore.getState()).stride ?? 'cycle'): void {
  pause();
  move((run, from) => core.step(run.id, from, stride, forward));
}

/** Plays from the cursor until the end, a breakpoint or a newer request. */
async function playFrom(run: Run, from: number, live: () => boolean): Promise<void> {
  const rate = rateOf(useStore.getState());
  const breakpoints = viewOf(useStore.getState()).breakpoints ?? [];
  const feed = new FrameFeed({ run, from, rate, breakpoints, live });
  const turns = new Turns(rate);

  // The first cycle comes at once, so that Play is seen to work at any speed.
  let position = from + 1;
  let time = performance.now();
  let frames = await feed.nextBatch();
  while (frames.length > 0 && live()) {
    // The next batch is fetched while this one plays. If playback ends first, nobody waits for it.
    const coming = feed.nextBatch();
    coming.catch(() => {});
    while (frames.length > 0) {
      const now = await new Promise<number>(requestAnimationFrame);
      if (!live()) return;
      const elapsed = now - time;
      time = now;
      turns.record(elapsed);
      position += (clamp(elapsed, 0, LONGEST_FRAME_MS) / 1000) * rate;
      // Of the frames that are due, only the latest is shown.
      const due = frames.findLastIndex(({ cycle }) => cycle <= position) + 1;
      const frame = frames.splice(0, due).at(-1);
      if (frame) show(run, frame, turns.next());
    }
    frames = await coming;
  }
  if (live()) halt(feed.stop?.breakpoint);
}

export function play(): void {
  const mine = ++request;
  const live = (): boolean => request === mine;
  useStore.setState({ playing: true });
  // At the end, Play starts again.
  move(async ({ report }, from) => (live() && from === report.last ? 0 : undefined));
  moves
    .then(() => {
      const { run, frame } = useStore.getState();
      return run && frame && live() ? playFrom(run, frame.cycle, live) : undefined;
    })
    .catch((thrown) => {
      if (!live()) return;
      pause();
      notify(thrown);
    });
}

export function togglePlay(): void {
  if (useStore.getState().playing) pause();
  else play();
}
