// The cycles of many random keys.

import type { ReactElement } from 'react';
import { Histogram } from '../../../views/sidechannel/Histogram';
import { PlotCard } from '../parts/PlotCard';
import { Outcome, useCampaign } from './progress';
import { CountSetting, type ExperimentProps, USUAL_TRACES, useCampaignSettings } from './settings';

const NOTE = 'Simulated, on your point. The line is your own key.';

export function Timing({ project, offer }: ExperimentProps): ReactElement {
  const { test, traces, seed } = useCampaignSettings('timing', offer);
  const campaign = { test, traces, seed };
  const work = useCampaign(project, campaign);
  const times = work.shown?.findings.latest.timing;
  return (
    <>
      <section className="card box" aria-label="Campaign">
        <div className="toolbar">
          <CountSetting name="traces" label="Keys" usual={USUAL_TRACES} />
          <CountSetting name="seed" label="Seed" usual={1} />
        </div>
        <Outcome work={work} project={project} campaign={campaign} />
      </section>
      <PlotCard title="Keys by their cycles" note={NOTE}>
        {(size) => times && <Histogram times={times} size={size} />}
      </PlotCard>
    </>
  );
}
