// What a goal measures, as it stands, beside its limits.

import { min } from 'd3-array';
import type { ReactElement } from 'react';
import { count } from '../../../shared/format';
import type { Exercise } from '../../../wasm/core';
import { useAnswer } from '../../state/answers';
import { subjectOf } from '../../state/campaigns';
import { useProject } from '../../state/project';
import { classes } from '../../ui/classes';

export interface Reading {
  /** Both are unknown until the core has answered once. */
  label?: string;
  found?: number;
  limit: number;
}

interface Readings {
  /** The goal's own quantity, and then its constraints. A question has none. */
  readings: Reading[];
  pending: boolean;
}

export function useReadings(exercise: Exercise): Readings {
  const { quantity, tiers = [], constraints = [], locked, start, personal } = exercise;
  const project = subjectOf(useProject());
  // A locked scalar is put back before the work is marked.
  const work = locked?.includes('scalar') && !personal ? { ...project, scalar: start.scalar } : project;
  const best = min(tiers, ({ limit }) => limit);
  const limits = best === undefined ? [] : [{ quantity, limit: best }, ...constraints];
  const question = limits.length > 0 ? { work, names: limits.map((own) => own.quantity) } : undefined;
  const { value, pending, problems } = useAnswer(question, (core, { work, names }) =>
    core.gauges(work, names),
  );
  const isCurrent = !pending && problems.length === 0;
  const readings = limits.map(({ limit }, index) => {
    const gauge = value?.[index];
    return { label: gauge?.label, found: gauge && isCurrent ? Number(gauge.value) : undefined, limit };
  });
  return { readings, pending };
}

function Gauge({ label, found, limit }: Reading): ReactElement {
  const isAbove = found !== undefined && found > limit;
  const verdict = isAbove ? 'problem' : 'good';
  return (
    <div>
      <dt>{label ?? '…'}</dt>
      <dd className={classes(found !== undefined && verdict)}>
        {found === undefined ? '…' : count(found)} {isAbove ? '>' : '≤'} {count(limit)}
      </dd>
    </div>
  );
}

export function Gauges({ readings, pending }: Readings): ReactElement | null {
  if (readings.length === 0) return null;
  return (
    <dl className="gauges" aria-busy={pending}>
      {readings.map((reading, index) => (
        <Gauge key={String(index)} {...reading} />
      ))}
    </dl>
  );
}
