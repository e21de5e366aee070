// Makes an exercise of the present state.

import { type ReactElement, useState } from 'react';
import type { Exercise } from '../../../wasm/core';
import { hardwareOf, useAnswer } from '../../state/answers';
import { bare } from '../../state/course';
import { type Action, amend, useProject } from '../../state/project';
import { Checkbox } from '../../ui/Checkbox';
import { Problems } from '../../ui/Problems';
import { Segments } from '../../ui/Segments';
import { GoalFields, nextTier, QuantitySelect } from './GoalFields';
import { Handing } from './Handing';
import { SheetMaker } from './SheetMaker';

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
  const sampled = useAnswer(exercise.personal ? unworded : undefined, async (core, asked) => {
    const starts = await Promise.all([...'abcdef'].map((id) => core.personalStart(asked, id)));
    return new Set(await core.figures(starts.map((own) => [asked.quantity, own]))).size;
  });
  const isSameForAll = !sampled.pending && sampled.value === 1;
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
      <Checkbox checked={exercise.personal} onChange={(personal) => change({ personal })}>
        Each student’s ID gets its own scalar
      </Checkbox>
      {isSameForAll && (
        <p className="warning">
          This quantity does not follow the scalar, so students can still pass their answers on.
        </p>
      )}
      <Handing
        what="exercise"
        name={exercise.title}
        project={isRefused ? undefined : { ...start, exercise }}
        waiting={checked.pending}
      />
      <SheetMaker task={isRefused ? undefined : { ...start, exercise }} waiting={checked.pending} />
      <p className="hint">
        Keep the file. Open it later, and drop a folder or a zip file of hand-ins on this page to mark them.
      </p>
    </div>
  );
}
