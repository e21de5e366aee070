// A lecturer's exercise, as a student sees it.

import type { ReactElement } from 'react';
import { count } from '../../../shared/format';
import type { Exercise, HandIn } from '../../../wasm/core';
import { useAnswer } from '../../state/answers';
import { amend, openProject, useProject } from '../../state/project';
import { Check } from './Check';
import { Handing } from './Handing';

export function StudentDock({ exercise }: { exercise: Exercise }): ReactElement {
  const project = useProject();
  const { id = '', answer = '' } = project.handIn ?? {};
  const change = (part: HandIn): void =>
    amend({ handIn: { id, answer, ...part } }, { gesture: Object.keys(part).join() });
  const { value: form } = useAnswer(exercise.start, (core, start) => core.exerciseForm(start));
  const labels = form ? [...form.quantities, ...form.lockable] : [];
  const label = (name: string): string => labels.find(([other]) => other === name)?.[1] ?? name;
  const { tiers = [], constraints = [], locked = [] } = exercise;
  const scoring = tiers.map(({ limit, score }) => `${count(limit)} scores ${score}`).join('; ');
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div className="dock-body" tabIndex={0}>
      <p className="plain-text">{exercise.task}</p>
      {tiers.length > 0 && (
        <ul className="terms">
          <li>{`${label(exercise.quantity)}: at most ${scoring}.`}</li>
          {constraints.map(({ quantity, limit }, index) => (
            <li key={String(index)}>{`${label(quantity)}: at most ${count(limit)}, for any score.`}</li>
          ))}
          <li>{`Locked: ${['the design', 'the curve', ...locked.map(label)].join(', ')}.`}</li>
        </ul>
      )}
      <Check exercise={exercise} answer={answer} setAnswer={(text) => change({ answer: text })} />
      {exercise.hint && (
        <details>
          <summary>Hint</summary>
          <p className="plain-text">{exercise.hint}</p>
        </details>
      )}
      <button
        type="button"
        className="link"
        onClick={() =>
          openProject({ ...exercise.start, exercise, handIn: { id } }, 'Starting again replaced')
        }
      >
        Start again
      </button>
      <label className="entry">
        Your ID
        <input value={id} onChange={({ target }) => change({ id: target.value })} />
      </label>
      <Handing what="hand-in" name={id} project={id.trim() ? project : undefined} />
    </div>
  );
}
