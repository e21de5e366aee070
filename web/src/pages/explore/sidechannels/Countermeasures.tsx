// Attack against countermeasure. Each cell is a campaign of its own.

import type { ReactElement, ReactNode } from 'react';
import { runCampaign } from '../../../../shared/campaigns';
import { CAVEAT, COST_COLUMNS, comparisonSheet, verdictOf } from '../../../../shared/findings';
import type { Comparison, Findings } from '../../../../wasm/core';
import { useAnswer } from '../../../state/answers';
import { useCrew, type Work } from '../../../state/campaigns';
import { edit } from '../../../state/project';
import { Problems } from '../../../ui/Problems';
import { Table } from '../../../ui/Table';
import { Exports } from '../parts/SheetCard';
import { Progress } from './progress';
import { CountSetting, type ExperimentProps, ProbeSettings, useCampaignSettings, useCount } from './settings';

const USUAL_TRACES = 200;

const LIMITS = [
  [
    'Random coordinates',
    'They change every word, but not which words a step reads. The addresses still spell the key.',
  ],
  [
    'Blinding',
    'The order of P-256 has 64 ones in a row. A short r times that is a run of equal bits too, and leaves the middle of the key bare. It takes about half as many bits as the key has.',
  ],
  [
    'Masked addresses',
    'They hide which register is read, but not what is in it. An attacker who combines the mask’s own leakage with the address’s sees through them.',
  ],
  ['A checked result', 'It misses a fault that leaves the point on the curve, as one in the key does.'],
];

function useCells(plan: Comparison | undefined): Work<Findings[]> {
  return useCrew<Comparison, Findings[]>(plan, async (crew, { defences, attacks }, show) => {
    const cells: Findings[] = [];
    for (const { project } of defences) {
      for (const { campaign } of attacks) {
        cells.push(await runCampaign(crew, project, campaign, () => {}));
        show([...cells]);
      }
    }
  });
}

export function Countermeasures({ project, offer }: ExperimentProps): ReactElement {
  const [traces = USUAL_TRACES] = useCount('table-traces');
  const campaign = { ...useCampaignSettings('cpa', offer), traces, units: [] };
  const answer = useAnswer({ project, campaign }, (core, asked) =>
    core.planComparison(asked.project, asked.campaign),
  );
  const plan = answer.pending || answer.problems.length > 0 ? undefined : answer.value;
  const work = useCells(plan);
  const cells = work.shown ?? [];
  const sheet = plan && comparisonSheet(plan, cells);

  const replace = (row: number, column: number): ReactNode => {
    const defence = plan?.defences[row];
    if (!plan || !defence) return undefined;
    if (column === 0) {
      const { parameters, edits } = defence.project;
      const adopt = (): void =>
        edit({ parameters, edits }, { lead: 'This countermeasure replaced', asked: ['parameters'] });
      return (
        <button type="button" className="link" title="Make this your machine" onClick={adopt}>
          {defence.title}
        </button>
      );
    }
    const attack = column - COST_COLUMNS.length;
    const findings = attack < 0 ? undefined : cells[row * plan.attacks.length + attack];
    const verdict = findings && verdictOf(findings);
    return (
      verdict && (
        <span className={verdict.grade} title={verdict.sentence}>
          {sheet?.rows[row]?.[column]}
        </span>
      )
    );
  };

  return (
    <>
      <section
        className="card box comparison"
        aria-label="Attack against countermeasure"
        data-status={work.status}
      >
        <div className="toolbar">
          <CountSetting name="table-traces" label="Traces" usual={USUAL_TRACES} />
          <ProbeSettings noise={undefined} />
          {plan && (
            <Progress work={work} done={cells.length} total={plan.defences.length * plan.attacks.length} />
          )}
          {sheet && <Exports sheet={sheet} disabled={work.status !== 'done'} />}
        </div>
        <Problems problems={[...answer.problems, ...work.problems]} />
        {sheet && <Table sheet={sheet} replace={replace} />}
        <p className="hint">
          {sheet?.note} {CAVEAT}
        </p>
      </section>
      <section className="card box" aria-label="What each does not stop">
        <h2>What each does not stop</h2>
        <dl className="limits">
          {LIMITS.map(([name, limit]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{limit}</dd>
            </div>
          ))}
        </dl>
      </section>
    </>
  );
}
