// Samples the simulated machine with 1 to 8 processors, in a worker of its own.

import { useEffect, useState } from 'react';
import type { Config, Summary } from '../../../wasm/core';
import { sideCore } from '../../core/client';
import { asProblem } from '../../state/store';

export const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8];

export interface Samples {
  /** For each split, the mean cycles for a result with 1, 2 … processors, as far as they are known. */
  series: Record<string, number[]>;
  /** How many scalars each mean covers. */
  scalars: number;
  failure?: string;
}

const finished = new Map<string, Samples>();

async function sample(
  curve: string,
  config: Config,
  signal: AbortSignal,
  report: (samples: Samples) => void,
): Promise<Samples> {
  const core = await sideCore(signal);
  const base = { ...(await core.newProject('fap')), curve };
  const independent = config.split === 'independent';
  const ladder = config.method === 'ladder';
  const splits = independent ? ['independent'] : ladder ? ['window'] : ['cyclic', 'window'];
  // A ladder takes the same time for every scalar.
  let samples: Samples = { series: {}, scalars: independent ? 48 : ladder ? 1 : 24 };
  for (const processors of COUNTS) {
    for (const split of splits) {
      const parameters = {
        ...config,
        processors,
        split,
        converters: Math.min(Number(config.converters), processors),
      };
      // Whole rounds of jobs, so that no processor idles at the end.
      const mean = await core.sample(
        { ...base, parameters },
        independent ? samples.scalars - (samples.scalars % processors) : samples.scalars,
      );
      samples = {
        ...samples,
        series: { ...samples.series, [split]: [...(samples.series[split] ?? []), mean] },
      };
      report(samples);
    }
  }
  return samples;
}

export function useSpeedUps({ curve, config }: Summary): Samples | undefined {
  const key = JSON.stringify([
    curve,
    { ...config, processors: 1, split: config.split === 'independent' ? config.split : 'window' },
  ]);
  const [progress, setProgress] = useState<[string, Samples]>();
  useEffect(() => {
    if (finished.has(key)) return;
    const job = new AbortController();
    const [name, parameters] = JSON.parse(key) as [string, Config];
    sample(name, parameters, job.signal, (samples) => setProgress([key, samples]))
      .then((samples) => finished.set(key, samples))
      .catch((thrown) => setProgress([key, { series: {}, scalars: 0, failure: asProblem(thrown).cause }]))
      .finally(() => job.abort());
    return () => job.abort();
  }, [key]);
  return finished.get(key) ?? (progress?.[0] === key ? progress[1] : undefined);
}
