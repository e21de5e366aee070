// Samples the simulated machine in a worker of its own, and remembers what has been finished.

import { useEffect, useState } from 'react';
import type { Config, Project } from '../../../wasm/core';
import { sideCore } from '../../core/client';
import { asProblem } from '../../state/store';

type Core = Awaited<ReturnType<typeof sideCore>>;

export interface Subject {
  curve: string;
  config: Config;
  edits?: Project['edits'];
}

/** Takes samples of a project with other parameters, and shows them as they come. */
export type Sampler<T> = (
  core: Core,
  project: Project,
  config: Config,
  show: (samples: T) => void,
) => Promise<T>;

export interface Sampling<T> {
  samples?: T;
  failure?: string;
}

/** A hook for one kind of samples. Subjects that are equal share them. */
export function samplingHook<T>(sampler: Sampler<T>): (subject: Subject) => Sampling<T> {
  const finished = new Map<string, Sampling<T>>();

  async function sample(key: string, signal: AbortSignal, show: (samples: T) => void): Promise<void> {
    const { curve, config, edits } = JSON.parse(key) as Subject;
    const core = await sideCore(signal);
    const project = { ...(await core.newProject('fap')), curve, edits };
    finished.set(key, { samples: await sampler(core, project, config, show) });
  }

  return function useSampling(subject) {
    const key = JSON.stringify(subject);
    const [latest, setLatest] = useState<{ key: string; sampling: Sampling<T> }>();
    useEffect(() => {
      if (finished.has(key)) return;
      const job = new AbortController();
      const show = (sampling: Sampling<T>): void => setLatest({ key, sampling });
      sample(key, job.signal, (samples) => show({ samples }))
        .catch((thrown) => show({ failure: asProblem(thrown).cause }))
        .finally(() => job.abort());
      return () => job.abort();
    }, [key]);
    return finished.get(key) ?? (latest?.key === key ? latest.sampling : {});
  };
}
