// Reading the key bit by bit: the two hypotheses drawing apart, and the success against the traces.

import type { ReactElement } from 'react';
import { CAVEAT } from '../../../../shared/findings';
import type { Chart, Findings, KeyGuess, Series } from '../../../../wasm/core';
import { seek } from '../../../state/player';
import { KeyBits } from '../../../views/sidechannel/KeyBits';
import { ChartCard } from '../parts/ChartCard';
import { Outcome, useCampaign } from './progress';
import {
  CountSetting,
  type ExperimentProps,
  ProbeSettings,
  UnitsSetting,
  USUAL_TRACES,
  useCampaignSettings,
  useCount,
} from './settings';

type Method = 'cpa' | 'address';

const SCORES = {
  cpa: { label: 'Correlation', winner: 'higher' },
  address: { label: 'Distance from the mean trace', winner: 'lower' },
};
const TRACES = { label: 'Traces', logarithmic: true };

/** A line through one figure of each snapshot. */
function seriesOf(
  { earlier, latest }: Findings,
  name: string,
  figureOf: (guess: KeyGuess) => number,
): Series {
  const marks = [...earlier, latest].flatMap(({ traces, key }) =>
    key ? [{ x: traces, y: figureOf(key), label: name, chosen: false }] : [],
  );
  return { name, origin: 'simulated', joined: true, dotted: false, marks };
}

function hypothesesChart(findings: Findings, method: Method, index: number): Chart {
  const { position, actual } = findings.latest.key?.bits[index] ?? {};
  const sign = method === 'address' ? -1 : 1;
  const line = (hypothesis: number): Series =>
    seriesOf(
      findings,
      `It is ${hypothesis}${hypothesis === actual ? ' (true)' : ''}`,
      ({ bits }) => sign * (bits[index]?.scores[hypothesis] ?? 0),
    );
  return {
    title: `The two hypotheses for bit ${position}`,
    note: `The ${SCORES[method].winner} one is the guess. For each bit the attacker is told those above it, which favours him only after a miss.`,
    x: TRACES,
    y: { label: SCORES[method].label, logarithmic: false },
    series: [line(0), line(1)],
  };
}

function successChart(findings: Findings): Chart {
  return {
    title: 'Success against traces',
    note: CAVEAT,
    x: TRACES,
    y: { label: 'Bits that are right', logarithmic: false },
    series: [
      seriesOf(findings, 'The attack', ({ right }) => right),
      seriesOf(findings, 'A coin, on average', ({ total }) => total / 2),
    ],
  };
}

function KeyAttack({ project, offer, method }: ExperimentProps & { method: Method }): ReactElement {
  const [skip] = useCount('skip');
  const campaign = { ...useCampaignSettings(method, offer), skip };
  const work = useCampaign(project, campaign);
  const findings = work.shown?.findings;
  const bits = findings?.latest.key?.bits ?? [];
  const [picked, setPicked] = useCount('attacked-bit');
  const index = Math.max(
    0,
    bits.findIndex(({ position }) => position === picked),
  );
  const pick = (position: number): void => {
    setPicked(position);
    seek(bits.find((bit) => bit.position === position)?.cycle ?? 0);
  };
  return (
    <>
      <section className="card box" aria-label="Campaign">
        <div className="toolbar">
          <CountSetting name="traces" label="Traces" usual={USUAL_TRACES} />
          <ProbeSettings noise={findings?.noise} />
          <CountSetting name="skip" label="Skip bits" usual={0} />
          {method === 'cpa' && <UnitsSetting offer={offer} />}
        </div>
        <Outcome work={work} project={project} campaign={campaign} />
      </section>
      {findings && (
        <>
          <section className="card box" aria-label="The bits as they are read">
            <header className="toolbar">
              <h2>The bits as they are read</h2>
              <span className="hint">
                The left bar is the score of 0, and the right that of 1; the {SCORES[method].winner} wins. A
                wrong guess is struck out. Click a bit.
              </span>
            </header>
            <KeyBits bits={bits} chosen={bits[index]?.position ?? 0} onPick={pick} />
          </section>
          <div className="pair">
            <ChartCard chart={hypothesesChart(findings, method, index)} />
            <ChartCard chart={successChart(findings)} />
          </div>
        </>
      )}
    </>
  );
}

export function CorrelationAttack(props: ExperimentProps): ReactElement {
  return <KeyAttack {...props} method="cpa" />;
}

export function AddressAttack(props: ExperimentProps): ReactElement {
  return <KeyAttack {...props} method="address" />;
}
