// Samples the simulated machine with 1 to 8 processors, and shows the speed-up.

import type { ComponentProps, ReactElement } from 'react';
import { memo } from 'react';
import type { Config } from '../../../wasm/core';
import { samplingHook } from './sampling';
import type { Samples } from './views/SpeedUp';
import { PROCESSOR_COUNTS, SpeedUp } from './views/SpeedUp';

const NONE: Samples = { series: {}, scalars: 0 };

/** The splits that a configuration is compared with, and on how many scalars. */
function planOf({ split, method }: Config): { splits: string[]; scalars: number } {
  if (split === 'independent') return { splits: ['independent'], scalars: 48 };
  // A ladder takes the same time for every scalar.
  if (method === 'ladder') return { splits: ['window'], scalars: 1 };
  return { splits: ['cyclic', 'window'], scalars: 24 };
}

const useSpeedUps = samplingHook<Samples>(async (core, base, config, onProgress) => {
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
});

type Props = Omit<ComponentProps<typeof SpeedUp>, 'samples'>;

/** It is the same in every cycle, so playback does not draw it again. */
export const SampledSpeedUp = memo(function SampledSpeedUp(props: Props): ReactElement {
  const { curve, config } = props.summary;
  // Configurations that differ only in what is varied share their samples.
  const split = config.split === 'independent' ? 'independent' : 'window';
  const { samples = NONE, failure } = useSpeedUps({ curve, config: { ...config, processors: 1, split } });
  if (failure) return <p className="placeholder">{failure}</p>;
  return <SpeedUp samples={samples} {...props} />;
});
