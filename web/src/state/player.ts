// The cursor: seeking, stepping and the playback clock.

import type { Frame, Stop, Stride } from '../../wasm/core';
import { core, fetchFrames } from '../core/client';
import { replaceEntry } from './history';
import { notify, type Run, type Store, useStore, viewOf } from './store';
import { Turns } from './turns';

export const DEFAULT_SPEED = 20;
const SLOWEST = 0.5;
const FASTEST_RUN_SECONDS = 3;
const BATCH = 8;
/** The cycles searched for a breakpoint in one request, so that Pause never has to wait long. */
const SEARCH = 50_000;

/** Counts what was asked for, so that an answer to an earlier request is dropped. */
let request = 0;
let seeks = 0;
/** The steps and seeks in progress. Each step starts where the one before it ends. */
let moves = Promise.resolve();

/** Cycles a second: from one every two seconds to the whole run in three. */
export function rateOf(store: Store): number {
  const fastest = Math.max((store.run?.report.last ?? 0) / FASTEST_RUN_SECONDS, 30);
  return SLOWEST * (fastest / SLOWEST) ** (Math.min(viewOf(store).speed ?? DEFAULT_SPEED, 100) / 100);
}

function show(run: Run, frame: Frame | undefined, turn?: Store['turn']): void {
  const store = useStore.getState();
  if (store.run !== run || !store.project || !frame) return;
  const project = { ...store.project, cursor: frame.cycle };
  useStore.setState({ frame, turn, project, stoppedBy: undefined });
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
    if (cycle !== undefined) show(run, (await fetchFrames(run.id, [cycle]))[0]);
  };
  moves = moves.then(go).catch((thrown) => void (useStore.getState().run === run && notify(thrown)));
}

/** Goes to a cycle. While the timeline is dragged, only the newest goal is fetched. */
export function seek(cycle: number): void {
  pause();
  const mine = ++seeks;
  move(async ({ report }) =>
    mine === seeks ? Math.max(0, Math.min(Math.round(cycle), report.last)) : undefined,
  );
}

export function step(forward: boolean, stride: Stride = viewOf(useStore.getState()).stride ?? 'cycle'): void {
  pause();
  move((run, from) => core.step(run.id, from, stride, forward));
}

/** Plays from the cursor until the end, a breakpoint or a newer request. */
async function playFrom(run: Run, from: number, live: () => boolean): Promise<void> {
  const rate = rateOf(useStore.getState());
  const breakpoints = viewOf(useStore.getState()).breakpoints ?? [];
  const gap = Math.max(1, Math.round(rate / 60));

  let asked = from;
  let searched = from;
  let stop: Stop | undefined;
  const fetchBatch = async (): Promise<Frame[]> => {
    const reach = Math.min(asked + BATCH * gap, run.report.last);
    while (breakpoints.length > 0 && !stop && searched < reach && live()) {
      const to = Math.min(searched + SEARCH, reach);
      stop = await core.nextStop(run.id, searched, to, breakpoints);
      searched = to;
    }
    if (!live()) return [];
    const end = stop?.cycle ?? reach;
    const cycles: number[] = [];
    for (; asked < end && cycles.length < BATCH; cycles.push(asked)) asked = Math.min(asked + gap, end);
    return fetchFrames(run.id, cycles);
  };

  // The first cycle comes at once, so that Play is seen to work at any speed.
  let position = from + 1;
  let time = performance.now();
  const turns = new Turns(rate);
  for (let frames = await fetchBatch(); frames.length > 0 && live(); ) {
    const coming = fetchBatch();
    coming.catch(() => {});
    while (frames.length > 0) {
      const now = await new Promise<number>(requestAnimationFrame);
      if (!live()) return;
      // A tab that was hidden goes on where it was.
      position += (Math.max(0, Math.min(now - time, 100)) / 1000) * rate;
      turns.record(now - time);
      time = now;
      const frame = frames.splice(0, frames.findLastIndex(({ cycle }) => cycle <= position) + 1).at(-1);
      if (frame) show(run, frame, turns.next());
    }
    frames = await coming;
  }
  if (live()) halt(stop?.breakpoint);
}

export function play(): void {
  const mine = ++request;
  const live = (): boolean => request === mine;
  useStore.setState({ playing: true });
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
