// The user's formulas, schedules and program that this hardware runs, and what each costs against the built-in one.

import type { ReactElement } from 'react';
import { count } from '../../../shared/format';
import type { Edits } from '../../../wasm/core';
import type { EditCost } from '../../core/costs';
import { hardwareOf, useAnswer } from '../../state/answers';
import { bindingExercise, isLocked } from '../../state/course';
import { changeEdits } from '../../state/project';
import { isCurrent, useStore } from '../../state/store';

const TITLES: Record<keyof Edits, string> = {
  formulas: 'Edited formulas',
  schedules: 'Edited schedule',
  programs: 'Edited program',
};

function describeCost(cycles: number, builtIn: number): string {
  if (cycles === builtIn) return 'as many cycles as the built-in';
  const gap = count(Math.abs(cycles - builtIn));
  return `${gap} cycles ${cycles > builtIn ? 'more' : 'fewer'} than the built-in ${count(builtIn)}`;
}

function Row({ cost: { kind, cycles, builtIn, without } }: { cost: EditCost }): ReactElement {
  // In an exercise without Optimize, the built-in schedule would be the answer.
  const isFixed = useStore(
    (store) => isLocked(store, kind) || (kind !== 'programs' && bindingExercise(store)?.hideOptimize),
  );
  const drop = (): void => changeEdits(without, { lead: 'The built-in replaced' });
  return (
    <p className={cycles > builtIn ? 'stale' : undefined}>
      <b>{TITLES[kind]}:</b> {describeCost(cycles, builtIn)}.{' '}
      {!isFixed && (
        <button type="button" className="link" onClick={drop}>
          Use the built-in
        </button>
      )}
    </p>
  );
}

export function EditsInForce(): ReactElement | null {
  const ran = useStore((store) => (store.problems.length === 0 ? store.run?.project : undefined));
  const current = useStore(isCurrent);
  const isEdited = ran && Object.keys(ran.edits ?? {}).length > 0;
  const subject = isEdited
    ? { ...hardwareOf(ran), scalar: ran.scalar, point: ran.point, view: {} }
    : undefined;
  const { value: costs = [], pending, problems } = useAnswer(subject, (core, asked) => core.editCosts(asked));
  if (costs.length === 0 || problems.length > 0) return null;
  return (
    <fieldset className="card edits" aria-label="Edits in force" disabled={pending || !current}>
      {costs.map((cost) => (
        <Row key={cost.kind} cost={cost} />
      ))}
    </fieldset>
  );
}
