// Samples the simulated machine with 1 to 8 processors, in a worker of its own, and shows the speed-up.

import type { ComponentProps, ReactElement } from 'react';
import { memo, useEffect, useState } from 'react';
import type { Config, Summary } from '../../../wasm/core';
import { sideCore } from '../../core/client';
import { asProblem } from '../../state/store';
import type { Samples } from './views/SpeedUp';
import { PROCESSOR_COUNTS, SpeedUp } from './views/SpeedUp';

interface Sampling extends Samples {
  failure?: string;
}

const NONE: Sampling = { series: {}, scalars: 0 };
const finished = new Map<string, Sampling>();

/** The splits that a configuration is compared with, and on how many scalars. */
function planOf({ split, method }: Config): { splits: string[]; scalars: number } {
  if (split === 'independent') return { splits: ['independent'], scalars: 48 };
  // A ladder takes the same time for every scalar.
  if (method === 'ladder') return { splits: ['window'], scalars: 1 };
  return { splits: ['cyclic', 'window'], scalars: 24 };
}

async function sample(
  curve: string,
  config: Config,
  signal: AbortSignal,
  onProgress: (samples: Samples) => void,
): Promise<Samples> {
  const core = await sideCore(signal);
  const base = { ...(await core.newProject('fap')), curve };
  const { splits, scalars } = planOf(config);
  let series: Samples['series'] = {};
  for (const processors of PROCESSOR_COUNTS) {
    for (const split of splits) {
      const converters = Math.min(Number(config.converters), processors);
      const parameters = { ...config, processors, split, converters };
      // Whole rounds of jobs, so that no processor idles at the end.
      const runs = split === 'independent' ? scalars - (scalars % processors) : scalars;
      const mean = await core.sample({ ...base, parameters }, runs);
      series = { ...series, [split]: [...(series[split] ?? []), mean] };
      onProgress({ series, scalars });
    }
  }
  return { series, scalars };
}

function useSampling({ curve, config }: Summary): Sampling {
  // Configurations that differ only in what is varied share their samples.
  const split = config.split === 'independent' ? 'independent' : 'window';
  const key = JSON.stringify({ curve, config: { ...config, processors: 1, split } });
  const [latest, setLatest] = useState<{ key: string; sampling: Sampling }>();
  useEffect(() => {
    if (finished.has(key)) return;
    const job = new AbortController();
    const subject = JSON.parse(key) as Pick<Summary, 'curve' | 'config'>;
    const show = (sampling: Sampling): void => setLatest({ key, sampling });
    sample(subject.curve, subject.config, job.signal, show)
      .then((samples) => finished.set(key, samples))
      .catch((thrown) => show({ ...NONE, failure: asProblem(thrown).cause }))
      .finally(() => job.abort());
    return () => job.abort();
  }, [key]);
  return finished.get(key) ?? (latest?.key === key ? latest.sampling : NONE);
}

type Props = Omit<ComponentProps<typeof SpeedUp>, 'samples'>;

/** It is the same in every cycle, so playback does not draw it again. */
export const SampledSpeedUp = memo(function SampledSpeedUp(props: Props): ReactElement {
  const sampling = useSampling(props.summary);
  if (sampling.failure) return <p className="placeholder">{sampling.failure}</p>;
  return <SpeedUp samples={sampling} {...props} />;
});
