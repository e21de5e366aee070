// Makes an exercise of the present state.

import { type ReactElement, useState } from 'react';
import type { Exercise } from '../../../wasm/core';
import { hardwareOf, useAnswer } from '../../state/answers';
import { bare } from '../../state/course';
import { type Action, amend, useProject } from '../../state/project';
import { Problems } from '../../ui/Problems';
import { Segments } from '../../ui/Segments';
import { GoalFields, nextTier, QuantitySelect } from './GoalFields';
import { Handing } from './Handing';

const KINDS = [
  { value: 'goal', label: 'A goal to reach' },
  { value: 'question', label: 'A value to type' },
];

export function ExerciseMaker(): ReactElement {
  const project = useProject();
  const start = bare(project);
  const exercise: Exercise = {
    title: 'An exercise',
    task: '',
    quantity: 'cycles',
    locked: ['scalar', 'point'],
    hideOptimize: false,
    ...project.exercise,
    start,
  };
  const hasGoal = Boolean(exercise.tiers?.length);
  const change = (part: Partial<Exercise>, action?: Action): void =>
    amend({ exercise: { ...exercise, ...part } }, action);
  const type = (name: 'title' | 'task' | 'hint', text: string): void =>
    change({ [name]: text }, { gesture: name });
  // A student can open this form too. So a question's answer is never shown, even if it is turned into a goal.
  const [cameAsQuestion] = useState(project.exercise !== undefined && !hasGoal);
  const inputs = { ...hardwareOf(project), scalar: project.scalar, point: project.point, view: {} };
  const { value: form } = useAnswer(inputs, (core, asked) => core.exerciseForm(asked));
  // The wording does not bear on the check, so typing it asks nothing again.
  const unworded = { ...exercise, title: '', task: '', hint: '', start: inputs };
  const checked = useAnswer(unworded, async (core, asked) => {
    // Marking the start refuses an exercise that could not be marked.
    await core.grade(asked, asked.start);
    const [value] = await core.figures([[asked.quantity, asked.start]]);
    return value;
  });
  const atStart = cameAsQuestion ? 0 : Number(checked.value) || 0;
  const isRefused = !checked.pending && checked.problems.length > 0;
  const setKind = (kind: string): void =>
    change(
      { tiers: kind === 'goal' ? [nextTier([], atStart)] : [], constraints: [] },
      { lead: hasGoal ? 'Dropping the tiers changed' : undefined },
    );
  return (
    <div className="dock-body maker">
      <p className="hint">Students start from the state on screen. You can still change it.</p>
      <label className="entry">
        Title
        <input value={exercise.title} onChange={({ target }) => type('title', target.value)} />
      </label>
      <label className="entry">
        Task
        <textarea rows={2} value={exercise.task} onChange={({ target }) => type('task', target.value)} />
      </label>
      <label className="entry">
        Hint
        <input value={exercise.hint ?? ''} onChange={({ target }) => type('hint', target.value)} />
      </label>
      <Segments label="Kind" value={hasGoal ? 'goal' : 'question'} options={KINDS} onChange={setKind} />
      <QuantitySelect
        label="What is measured"
        form={form}
        value={exercise.quantity}
        onChange={(name) => change({ quantity: name })}
      />
      <Problems problems={checked.problems} />
      {checked.problems.length === 0 && hasGoal && !cameAsQuestion && (
        <p className="hint plain-text">{`At the start: ${checked.pending ? '…' : checked.value}`}</p>
      )}
      {!hasGoal && <p className="hint">The answer is not shown, since students can open this form too.</p>}
      {hasGoal && <GoalFields exercise={exercise} form={form} atStart={atStart} onChange={change} />}
      <Handing
        what="exercise"
        name={exercise.title}
        project={isRefused ? undefined : { ...start, exercise }}
        waiting={checked.pending}
      />
      <p className="hint">
        Keep the file. <code>tauscope check --exercise FILE DIR</code> marks a folder of hand-ins against it.
      </p>
    </div>
  );
}
