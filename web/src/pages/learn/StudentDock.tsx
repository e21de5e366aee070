// A lecturer's exercise, as a student sees it.

import { type ReactElement, useEffect } from 'react';
import { count } from '../../../shared/format';
import { tasksOf, withOpenTask } from '../../../shared/worksheets';
import type { Exercise, HandIn, Project } from '../../../wasm/core';
import { core } from '../../core/client';
import { useAnswer } from '../../state/answers';
import { amend, openProject, useProject } from '../../state/project';
import { adopt, samePlace } from '../../state/running';
import { notify, useStore } from '../../state/store';
import { ALL_PARTS } from '../../state/work';
import { Segments } from '../../ui/Segments';
import { Check } from './Check';
import { Handing } from './Handing';

/** Keeps the scalar that of the student's ID, in an exercise that gives each their own. */
function useOwnScalar(exercise: Exercise, id: string): void {
  const present = useStore((store) => store.project?.scalar);
  useEffect(() => {
    if (!exercise.personal || id.trim() === '') return;
    let wanted = true;
    const take = ({ scalar }: Project): void => {
      const { project } = useStore.getState();
      // It follows from the ID, so it is no step of Undo, and no lock stands in its way.
      if (wanted && project && present !== scalar) adopt({ ...project, scalar }, samePlace);
    };
    core.personalStart(exercise, id).then(take, notify);
    return () => {
      wanted = false;
    };
  }, [exercise, id, present]);
}

/** The exercises of a sheet. Going to another keeps the work on this one. */
function Tasks({ project }: { project: Project }): ReactElement | null {
  const { worksheet, handIn } = project;
  if (worksheet?.open === undefined) return null;
  const open = (index: number): void => {
    const next = withOpenTask({ ...worksheet, tasks: tasksOf(project) }, index, handIn?.id);
    if (next) openProject(next, '', ALL_PARTS);
  };
  const options = worksheet.tasks.map((_, index) => ({ value: index, label: `Exercise ${index + 1}` }));
  return (
    <>
      <b className="plain-text">{worksheet.title}</b>
      <Segments label="Exercise" value={worksheet.open} options={options} onChange={open} />
    </>
  );
}

export function StudentDock({ exercise }: { exercise: Exercise }): ReactElement {
  const project = useProject();
  const { id = '', answer = '' } = project.handIn ?? {};
  const change = (part: HandIn): void =>
    amend({ handIn: { id, answer, ...part } }, { gesture: Object.keys(part).join() });
  useOwnScalar(exercise, id);
  const idField = (
    <label className="entry">
      Your ID
      <input value={id} onChange={({ target }) => change({ id: target.value })} />
    </label>
  );
  const { value: form } = useAnswer(exercise.start, (core, start) => core.exerciseForm(start));
  const labels = form ? [...form.quantities, ...form.lockable] : [];
  const label = (name: string): string => labels.find(([other]) => other === name)?.[1] ?? name;
  const { tiers = [], constraints = [], locked = [] } = exercise;
  const scoring = tiers.map(({ limit, score }) => `${count(limit)} scores ${score}`).join('; ');
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div className="dock-body" tabIndex={0}>
      <Tasks project={project} />
      {exercise.personal && idField}
      {exercise.personal && (
        <p className={id.trim() ? 'hint' : 'warning'}>
          {id.trim()
            ? 'The scalar k is your own: it follows from your ID.'
            : 'Type your ID first. It decides your scalar k.'}
        </p>
      )}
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
          openProject(
            { ...exercise.start, exercise, worksheet: project.worksheet, handIn: { id } },
            'Starting again replaced',
          )
        }
      >
        Start again
      </button>
      {!exercise.personal && idField}
      <Handing what="hand-in" name={id} project={id.trim() ? project : undefined} />
    </div>
  );
}
