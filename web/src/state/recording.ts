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
  let progress = 0;
  while (progress < 1) {
    progress = await core.record(project, SLICE, reading);
    useStored.setState({ progress });
  }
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
      .catch((thrown) => {
        if (!job.signal.aborted) useStored.setState({ problem: asProblem(thrown), progress: undefined });
      })
      .finally(() => job.abort());
    return () => job.abort();
  }, [run, reading]);
}
