// Samples the simulated machine with each width of the τNAF, and shows where its cycles go.

import type { ReactElement } from 'react';
import { memo } from 'react';
import type { Summary } from '../../../wasm/core';
import { setParameter } from '../../state/project';
import { useStore } from '../../state/store';
import type { Size } from '../../ui/size';
import { samplingHook } from './sampling';
import { WIDTHS, type WidthSample, Widths } from './views/Widths';

const SCALARS = 40;

const useWidths = samplingHook<WidthSample[]>(async (core, project, config, show) => {
  let samples: WidthSample[] = [];
  for (const width of WIDTHS) {
    // A set whose [in] divides has no room for the widest tables. The narrower ones are still worth comparing.
    const breakdown = await core
      .breakdown({ ...project, parameters: { ...config, width } }, SCALARS)
      .catch(() => undefined);
    samples = [...samples, { width, breakdown }];
    show(samples);
  }
  return samples;
});

/** It is the same in every cycle, so playback does not draw it again. */
export const SampledWidths = memo(function SampledWidths(props: {
  summary: Summary;
  size: Size;
}): ReactElement {
  const { curve, config } = props.summary;
  // A schedule is made for one width's addition, so only the formulas carry over to the others.
  const formulas = useStore((store) => store.project?.edits?.formulas);
  const edits = formulas && { formulas };
  const { samples = [], failure } = useWidths({ curve, config: { ...config, width: 2 }, edits });
  if (failure) return <p className="placeholder">{failure}</p>;
  return (
    <Widths
      samples={samples}
      scalars={SCALARS}
      chosen={Number(config.width)}
      size={props.size}
      onChoose={(width) => setParameter('width', width)}
    />
  );
});
