// The toggles of the run on screen, worked out in a worker of their own while they are shown.

import { useEffect } from 'react';
import { create } from 'zustand';
import type { Problem, Reading } from '../../wasm/core';
import { sideCore } from '../core/client';
import { asProblem, type Run, useStore } from './store';

const SLICE = 8000;

export interface Recording {
  run?: number;
  toggles?: Uint16Array;
  readings?: Reading[];
  /** The share that is done of the work under way. */
  progress?: number;
  problem?: Problem;
}

const useStored = create<Recording>(() => ({}));

export function useRecording(): Recording {
  const stored = useStored();
  const run = useStore((store) => store.run?.id);
  return stored.run === run ? stored : {};
}

async function record({ id, project }: Run, reading: boolean, signal: AbortSignal): Promise<void> {
  const known = useStored.getState();
  if (known.run === id && (reading ? known.readings : known.toggles)) return;
  useStored.setState({ ...(known.run === id && known), run: id, progress: 0 }, true);
  const core = await sideCore(signal);
  for (let progress = 0; progress < 1; useStored.setState({ progress }))
    progress = await core.record(project, SLICE, reading);
  useStored.setState({ toggles: await core.toggles() });
  useStored.setState({ readings: reading ? await core.readings() : undefined, progress: undefined });
}

/** Keeps the recording up to date. Leaving the view cancels the work. */
export function useRecorder(reading: boolean): void {
  const run = useStore((store) => store.run);
  useEffect(() => {
    if (!run) return;
    const job = new AbortController();
    record(run, reading, job.signal)
      .catch(
        (thrown) =>
          job.signal.aborted || useStored.setState({ problem: asProblem(thrown), progress: undefined }),
      )
      .finally(() => job.abort());
    return () => job.abort();
  }, [run, reading]);
}

/** The least and the most of the counts in each of `columns` equal shares of some cycles. */
export function envelope(
  toggles: Uint16Array,
  from: number,
  cycles: number,
  columns: number,
): [number, number][] {
  return Array.from({ length: columns }, (_, column) => {
    const start = from + Math.floor((column * cycles) / columns);
    const counts = toggles.subarray(
      start,
      Math.max(start + 1, from + Math.floor(((column + 1) * cycles) / columns)),
    );
    return [
      counts.reduce((a, b) => Math.min(a, b), counts[0] ?? 0),
      counts.reduce((a, b) => Math.max(a, b), 0),
    ];
  });
}

/** A column chart's outline, one unit wide for each height. */
export function skyline(heights: number[]): string {
  return `M0 0${heights.map((height) => `V${-height}h1`).join('')}V0z`;
}
