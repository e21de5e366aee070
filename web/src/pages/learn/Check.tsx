// Has the core mark the present state, or a typed answer.

import { type FormEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import type { Exercise, Grade, Project } from '../../../wasm/core';
import { aside } from '../../core/client';
import { notify, useStore } from '../../state/store';
import { Busy } from '../../ui/Busy';

interface Props {
  exercise: Exercise;
  answer: string;
  setAnswer: (answer: string) => void;
  onGrade?: (grade: Grade) => void;
}

/** What a mark depends on. */
function workOf(
  { design, curve, parameters, scalar, point, edits }: Project,
  exercise: Exercise,
  answer: string,
): string {
  return JSON.stringify([design, curve, parameters, scalar, point, edits, exercise, answer]);
}

function describeGrade({ score, most, reason }: Grade): string {
  const mark = score === most ? '✓' : '✗';
  return most > 1 ? `${mark} ${reason} Score: ${score} of ${most}.` : `${mark} ${reason}`;
}

export function Check({ exercise, answer, setAnswer, onGrade }: Props): ReactElement {
  const work = useStore(({ project }) => project && workOf(project, exercise, answer));
  const [marked, setMarked] = useState<{ work?: string; grade?: Grade }>();
  const current = marked?.work === work ? marked : undefined;
  const job = useRef<AbortController>(undefined);
  useEffect(() => () => job.current?.abort(), []);
  const cancel = (): void => {
    job.current?.abort();
    setMarked(undefined);
  };
  const check = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const { project } = useStore.getState();
    if (!project) return;
    cancel();
    setMarked({ work });
    job.current = new AbortController();
    try {
      const grade = await aside(job.current, (core) =>
        core.grade(exercise, { ...project, handIn: { answer } }),
      );
      setMarked({ work, grade });
      onGrade?.(grade);
    } catch (thrown) {
      setMarked(undefined);
      notify(thrown);
    }
  };
  const grade = current?.grade;
  const full = grade?.score === grade?.most;
  return (
    <form className="answer-form" onSubmit={check}>
      {!exercise.tiers?.length && (
        <input
          aria-label="Your answer"
          placeholder="Your answer"
          className="mono"
          spellCheck={false}
          value={answer}
          onChange={({ target }) => setAnswer(target.value)}
        />
      )}
      <button type="submit" className="strong">
        Check
      </button>
      <p role="status" data-testid="grade" className={grade && (full ? 'good' : 'problem')}>
        {current && !grade && <Busy text="Checking" onCancel={cancel} />}
        {grade && describeGrade(grade)}
      </p>
    </form>
  );
}
