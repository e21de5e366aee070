// The side-channel lab: a choice of experiments on the project's hardware.

import type { ReactElement } from 'react';
import type { Offer, Test } from '../../../../wasm/core';
import { useAnswer } from '../../../state/answers';
import { subjectOf } from '../../../state/campaigns';
import { applyPreset } from '../../../state/hardware';
import { useProject } from '../../../state/project';
import { useStore } from '../../../state/store';
import { useSetting } from '../../../state/view';
import { Problems } from '../../../ui/Problems';
import { Segments } from '../../../ui/Segments';
import { Countermeasures } from './Countermeasures';
import { FaultExperiment } from './FaultExperiment';
import { AddressAttack, CorrelationAttack } from './KeyAttack';
import { Timing } from './Timing';
import { TTest } from './TTest';
import './sidechannels.css';

const EXPERIMENTS = [
  {
    value: 'tvla',
    label: 't-test',
    Experiment: TTest,
    idea: 'Does anything leak? Half of the traces have your input, and half have random ones. Where their means lie far apart, the power follows the input.',
  },
  {
    value: 'cpa',
    label: 'Correlation',
    Experiment: CorrelationAttack,
    idea: 'The attacker knows the points and has a copy of the core. He runs each step on a 0 and on a 1, and only the right one rises and falls with the traces.',
  },
  {
    value: 'address',
    label: 'Addresses',
    Experiment: AddressAttack,
    idea: 'A key bit chooses which registers a step reads. The mean of many traces of the sequencer shows those addresses, however random the data is.',
  },
  {
    value: 'timing',
    label: 'Timing',
    Experiment: Timing,
    idea: 'This needs no probe, only a clock. If the cycles follow the key, each run tells something about it.',
  },
  {
    value: 'faults',
    label: 'Fault',
    Experiment: FaultExperiment,
    idea: 'A glitch or a flash of light flips one bit. Set beside the right result, a wrong one gives key bits away.',
  },
  {
    value: 'table',
    label: 'Countermeasures',
    Experiment: Countermeasures,
    idea: 'Your machine with each countermeasure in turn, under each attack.',
  },
] as const;

function obstacleTo(experiment: Test | 'table', { refused, hasCountermeasures }: Offer): string | undefined {
  if (experiment === 'table') return hasCountermeasures ? undefined : 'This design has no countermeasures.';
  return refused.find(([test]) => test === experiment)?.[1];
}

/** Says why an experiment cannot be made, and offers a toy on which all can. */
function Obstacle({ cause }: { cause: string }): ReactElement {
  const designs = useStore((store) => store.catalog?.designs) ?? [];
  const presets = designs.flatMap(({ about, presets }) =>
    presets.map((preset) => ({ design: about.name, preset })),
  );
  const toy = presets.find(({ preset }) => preset.id === 'toy-leaky');
  return (
    <section className="card box empty">
      <p>{cause}</p>
      {toy && (
        <button type="button" onClick={() => applyPreset(toy.design, toy.preset)}>
          Open a toy ladder to attack
        </button>
      )}
    </section>
  );
}

export default function SideChannelsPage(): ReactElement {
  const subject = subjectOf(useProject());
  const offer = useAnswer(subject, (core, project) => core.campaignOffer(project));
  const [wanted, choose] = useSetting('experiment', 'tvla');
  const { value, idea, Experiment } = EXPERIMENTS.find(({ value }) => value === wanted) ?? EXPERIMENTS[0];
  const offered = offer.problems.length === 0 ? offer.value : undefined;
  const obstacle = offered && obstacleTo(value, offered);
  return (
    <div className="page side-channels" aria-busy={offer.pending}>
      <section className="card box experiments">
        <Segments label="Experiment" value={value} options={[...EXPERIMENTS]} onChange={choose} />
        <p>{idea}</p>
        <Problems problems={offer.problems} />
      </section>
      {obstacle && <Obstacle cause={obstacle} />}
      {offered && !obstacle && <Experiment project={subject} offer={offered} />}
    </div>
  );
}
