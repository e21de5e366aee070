// Measuring the points of a sweep, or those that a question is put to.

import { describe } from '../../../../shared/problems';
import type { Point } from '../../../../shared/space';
import { qualifies, SCALARS } from '../../../../shared/space';
import type { Measurement, Problem, Project, Variant } from '../../../../wasm/core';
import { hardwareOf, useAnswer } from '../../../state/answers';
import type { Batch } from '../../../state/batch';
import { useMeasurements } from '../../../state/measurements';
import { useProject } from '../../../state/project';
import { useStore } from '../../../state/store';

export interface Sweep {
  /** The project, with the axes that are swept even if it names none. */
  project: Project;
  axes: Record<string, string>;
  variants: Variant[];
  batch: Batch<Measurement>;
  /** The variants that have been measured so far. */
  measured: Point[];
  /** Those of them that the question is about; all, if there is none. */
  qualified: Point[];
  /** Each variant that cannot be built or run, with the reason. */
  leftOut: [string, string][];
  problems: Problem[];
  done: boolean;
}

export function useSweep(): Sweep {
  const given = useProject();
  const parameters = useStore((store) => store.form?.parameters) ?? [];
  const { question, scalars = SCALARS } = given.explore ?? {};
  const firstTwo = Object.fromEntries(parameters.slice(0, 2).map(({ name }) => [name, '']));
  const axes = given.explore?.axes ?? firstTwo;

  // A question's candidates do not depend on its limit, so a new limit asks nothing again.
  const explore = question ? { question: { goal: question.goal, limit: 0 } } : { axes };
  const { value, problems, pending } = useAnswer({ ...hardwareOf(given), explore }, (core, asked) =>
    core.candidates(asked),
  );
  const candidates = problems.length === 0 ? value : undefined;
  const variants = candidates?.variants ?? [];
  const batch = useMeasurements(variants, scalars, true);

  const measured: Point[] = [];
  const leftOut = [...(candidates?.refused ?? [])];
  for (const [index, variant] of variants.entries()) {
    const outcome = batch.outcomes[index];
    if (outcome?.value) measured.push({ variant, found: outcome.value });
    if (outcome?.problem) leftOut.push([variant.name, describe(outcome.problem)]);
  }
  return {
    project: { ...given, explore: { ...given.explore, axes } },
    axes,
    variants,
    batch,
    measured,
    qualified: measured.filter(({ found }) => !question || qualifies(question, found)),
    leftOut,
    problems,
    done: !pending && batch.done === variants.length,
  };
}
