// Fixed against random: Welch's t over the timeline, and what causes a peak.

import type { ReactElement } from 'react';
import { CAVEAT } from '../../../../shared/findings';
import type { Vary } from '../../../../wasm/core';
import { seek } from '../../../state/player';
import { isCurrent, useStore } from '../../../state/store';
import { useSetting } from '../../../state/view';
import { NumberField } from '../../../ui/NumberField';
import { type Segment, Segments } from '../../../ui/Segments';
import { TPlot } from '../../../views/sidechannel/TPlot';
import { PlotCard } from '../parts/PlotCard';
import { Outcome, useCampaign } from './progress';
import { Suspects } from './Suspects';
import {
  CountSetting,
  type ExperimentProps,
  ProbeSettings,
  UnitsSetting,
  USUAL_TRACES,
  useCampaignSettings,
  useCount,
} from './settings';

function groupings(takesPoints: boolean): Segment<Vary>[] {
  return [
    { value: 'key', label: 'By key' },
    { value: 'point', label: 'By point', refusal: takesPoints ? undefined : 'This core takes no point.' },
    { value: 'nothing', label: 'Both random' },
  ];
}

export function TTest({ project, offer }: ExperimentProps): ReactElement {
  const report = useStore((store) => (isCurrent(store) ? store.run?.report : undefined));
  const [wanted, setVary] = useSetting('vary', 'key');
  const options = groupings(offer.takesPoints);
  const vary = options.find(({ value, refusal }) => value === wanted && !refusal)?.value ?? 'key';
  const [from] = useCount('first-cycle');
  const [to] = useCount('last-cycle');
  const campaign = { ...useCampaignSettings('tvla', offer), vary, from, to };
  const work = useCampaign(project, campaign);

  const { findings, statistics } = work.shown ?? {};
  const assessment = findings?.latest.tvla;
  const [first = 0, end = 0] = findings?.window ?? [];
  const [picked, setPicked] = useCount('peak');
  const highest = work.status === 'running' ? undefined : assessment?.cycle;
  const cycle = picked !== undefined && first <= picked && picked < end ? picked : highest;
  const pick = (chosen: number | undefined): void => {
    setPicked(chosen);
    if (chosen !== undefined) seek(chosen);
  };

  const controls = (
    <>
      <CountSetting name="first-cycle" label="From cycle" usual={0} />
      <CountSetting name="last-cycle" label="To cycle" usual={findings && end - 1} />
      <NumberField label="Look at cycle" value={picked} placeholder={String(highest ?? '')} onChange={pick} />
      <span className="hint">or click a peak</span>
    </>
  );
  return (
    <>
      <section className="card box" aria-label="Campaign">
        <div className="toolbar">
          <CountSetting name="traces" label="Traces" usual={USUAL_TRACES} />
          <ProbeSettings noise={findings?.noise} />
          <Segments label="Groups" value={vary} options={options} onChange={setVary} />
          <UnitsSetting offer={offer} />
        </div>
        <Outcome work={work} project={project} campaign={campaign} />
      </section>
      <PlotCard title="Welch’s t" note={CAVEAT} className="t-card" controls={controls}>
        {(size) =>
          statistics &&
          assessment && (
            <TPlot
              statistics={statistics}
              first={first}
              threshold={assessment.threshold}
              report={report}
              chosen={cycle}
              size={size}
              onPick={pick}
            />
          )
        }
      </PlotCard>
      <div className="pair causes">
        {cycle !== undefined && <Suspects project={project} campaign={campaign} cycle={cycle} />}
      </div>
    </>
  );
}
