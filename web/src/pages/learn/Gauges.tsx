// What a goal measures, as it stands, beside its limits.

import { min } from 'd3-array';
import type { ReactElement } from 'react';
import { count } from '../../../shared/format';
import type { Exercise } from '../../../wasm/core';
import { useAnswer } from '../../state/answers';
import { subjectOf } from '../../state/campaigns';
import { useProject } from '../../state/project';
import { classes } from '../../ui/classes';

export function Gauges({
  exercise: { quantity, tiers = [], constraints = [], locked, start, personal },
}: {
  exercise: Exercise;
}): ReactElement | null {
  const project = subjectOf(useProject());
  // A locked scalar is put back before the work is marked.
  const work = locked?.includes('scalar') && !personal ? { ...project, scalar: start.scalar } : project;
  const limits = [{ quantity, limit: min(tiers, ({ limit }) => limit) ?? 0 }, ...constraints];
  const question = tiers.length > 0 ? { work, names: limits.map((own) => own.quantity) } : undefined;
  const { value, pending, problems } = useAnswer(question, async (core, { work, names }) => ({
    labels: (await core.exerciseForm(work)).quantities,
    values: await core.figures(names.map((name) => [name, work])),
  }));
  if (!question) return null;
  const isKnown = value && !pending && problems.length === 0;
  return (
    <dl className="gauges" aria-busy={pending}>
      {limits.map(({ quantity, limit }, index) => {
        const found = Number(value?.values[index]);
        const label =
          value?.labels.find(([name]) => name === quantity)?.[1] ??
          quantity.replace('parameter:', 'The ').replace(/^product:.*/, 'Cycles of a product');
        return (
          <div key={String(index)}>
            <dt>{label}</dt>
            <dd className={classes(isKnown && (found <= limit ? 'good' : 'problem'))}>
              {isKnown ? count(found) : '…'} {isKnown && found > limit ? '>' : '≤'} {count(limit)}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
