// One flipped bit: where it spreads, and what the core gives out.

import { rollup, sum } from 'd3-array';
import { type ReactElement, useState } from 'react';
import type { Grade } from '../../../../shared/findings';
import { amount } from '../../../../shared/format';
import type { Report, Spread } from '../../../../wasm/core';
import { isLoopBody, spansOf } from '../../../run/spans';
import { useAnswer } from '../../../state/answers';
import { useProject } from '../../../state/project';
import { useStore } from '../../../state/store';
import { useSetting } from '../../../state/view';
import { Problems } from '../../../ui/Problems';
import { SpreadMap } from '../../../views/sidechannel/SpreadMap';
import { PlotCard } from '../parts/PlotCard';
import { LitDatapath } from './LitDatapath';
import { CountSetting, type ExperimentProps, useCount } from './settings';

const NOTE =
  'Simulated: the faulty machine beside a sound one. The rows come in the order in which the fault reaches them.';

/** The start of the middle step of the loop, and the cycles of three steps. */
function usualPlace(report: Report | undefined): { cycle: number; span: number } {
  const steps = report ? spansOf(report).filter((span) => isLoopBody(report, span)) : [];
  const middle = Math.floor(steps.length / 2);
  const cycle = steps[middle]?.start ?? 0;
  return { cycle, span: (steps[middle + 3]?.start ?? cycle + 100) - cycle };
}

function verdictOn({ effect, point, isOnCurve, error }: Spread): [Grade, string] {
  if (effect === 'harmless')
    return ['holds', 'The result is right all the same: that bit was not needed any more.'];
  if (effect === 'refused')
    return ['holds', error ? `The core raises error_o: ${error}.` : 'The core gives no point.'];
  const kind = isOnCurve
    ? 'It is on the curve, so no check of the equation can catch it'
    : 'It is not on the curve, which a check of the result would see';
  return ['broken', `The core gives a wrong point. ${kind}: ${point}`];
}

function wrongBlocks({ rows }: Spread, column: number): Map<string, string> {
  const wrongRows = rows.filter(({ wrong }) => wrong[column]);
  return rollup(
    wrongRows,
    (ofBlock) =>
      amount(
        sum(ofBlock, ({ wrong }) => wrong[column]),
        'wrong bit',
      ),
    ({ block }) => block,
  );
}

export function FaultExperiment({ project, offer: { targets } }: ExperimentProps): ReactElement {
  const { random } = useProject();
  const usual = usualPlace(useStore((store) => store.run?.report));
  const [wanted, setSignal] = useSetting('fault-signal', '');
  const signal = (targets.find((target) => target.signal === wanted) ?? targets[0])?.signal ?? '';
  const [bit = 0] = useCount('fault-bit');
  const [cycle = usual.cycle] = useCount('fault-cycle');
  const [span = usual.span] = useCount('fault-span');
  const question = { project: { ...project, random }, fault: { signal, bit, cycle }, span };
  const answer = useAnswer(question, (core, { project, fault, span }) =>
    core.injectFault(project, fault, span),
  );

  const spread = answer.problems.length === 0 ? answer.value : undefined;
  const [wantedColumn, setColumn] = useState(0);
  const lastColumn = (spread?.cycles.length ?? 1) - 1;
  const column = Math.min(wantedColumn, lastColumn);
  const [grade, sentence] = spread && !answer.pending ? verdictOn(spread) : [];
  const slider = (
    <input
      type="range"
      aria-label="The cycle shown"
      max={lastColumn}
      value={column}
      onChange={({ target }) => setColumn(Number(target.value))}
    />
  );
  return (
    <>
      <section className="card box" aria-label="The fault" aria-busy={answer.pending}>
        <div className="toolbar">
          <label className="labelled">
            <span>Flip in</span>
            <select value={signal} onChange={({ target }) => setSignal(target.value)}>
              {targets.map(({ signal, title }) => (
                <option key={signal} value={signal}>
                  {title}
                </option>
              ))}
            </select>
          </label>
          <CountSetting name="fault-bit" label="Bit" usual={0} />
          <CountSetting name="fault-cycle" label="In cycle" usual={usual.cycle} />
          <CountSetting name="fault-span" label="Cycles to follow" usual={usual.span} />
        </div>
        <div className="toolbar outcome">
          <p className={grade} data-testid="verdict">
            {sentence}
          </p>
          <Problems problems={answer.problems} />
        </div>
      </section>
      {spread && (
        <div className="pair causes">
          <PlotCard title="Its spread" note={NOTE} controls={slider}>
            {(size) => <SpreadMap spread={spread} column={column} size={size} onPick={setColumn} />}
          </PlotCard>
          <LitDatapath cycle={spread.cycles[column] ?? 0} notes={wrongBlocks(spread, column)} />
        </div>
      )}
    </>
  );
}
