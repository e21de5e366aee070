// Has the core mark the present state, or a typed answer.

import { type FormEvent, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Exercise, Grade, Project } from '../../../wasm/core';
import { aside } from '../../core/client';
import { notify, useStore } from '../../state/store';
import { Busy } from '../../ui/Busy';
import { Gauges, useReadings } from './Gauges';

interface Props {
  exercise: Exercise;
  answer: string;
  setAnswer: (answer: string) => void;
  onGrade?: (grade: Grade) => void;
  /** Gives a reply to the mistake in an attempt that has failed, if it knows that mistake. */
  replyTo?: (answer: string) => Promise<ReactNode>;
}

/** What a mark depends on. */
function workOf(
  { design, curve, parameters, scalar, point, edits, handIn }: Project,
  exercise: Exercise,
  answer: string,
): string {
  return JSON.stringify([
    design,
    curve,
    parameters,
    scalar,
    point,
    edits,
    exercise,
    exercise.personal && handIn?.id,
    answer,
  ]);
}

/** `quantity` is the label of what a goal measures. The core's reason begins with its bare value. */
function describeGrade({ value, score, most, reason }: Grade, quantity?: string): string {
  const isFull = score === most;
  const isMeasured = quantity !== undefined && value !== '';
  if (isMeasured && isFull && most === 1) return '✓ That meets the goal.';
  const sentence = `${isFull ? '✓' : '✗'} ${isMeasured ? `${quantity}: ` : ''}${reason}`;
  return most > 1 ? `${sentence} Score: ${score} of ${most}.` : sentence;
}

export function Check({ exercise, answer, setAnswer, onGrade, replyTo }: Props): ReactElement {
  const work = useStore(({ project }) => project && workOf(project, exercise, answer));
  const [marked, setMarked] = useState<{ work?: string; grade?: Grade; reply?: ReactNode }>();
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
        core.grade(exercise, { ...project, handIn: { id: project.handIn?.id, answer } }),
      );
      const reply = grade.score < grade.most ? await replyTo?.(answer) : undefined;
      setMarked({ work, grade, reply });
      onGrade?.(grade);
    } catch (thrown) {
      setMarked(undefined);
      notify(thrown);
    }
  };
  const gauges = useReadings(exercise);
  const grade = current?.grade;
  const full = grade?.score === grade?.most;
  return (
    <form className="answer-form" onSubmit={check}>
      <Gauges {...gauges} />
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
        {grade && describeGrade(grade, gauges.readings[0]?.label)}
      </p>
      {current?.reply && (
        <div className="reply" data-testid="reply">
          {current.reply}
        </div>
      )}
    </form>
  );
}
