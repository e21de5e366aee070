// A lesson's step, beside the workbench that it drives.

import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import type { Summary } from '../../../wasm/core';
import { remember, useRoute } from '../../state/progress';
import { useStore, useView } from '../../state/store';
import { Check } from './Check';
import type { Lesson, Step } from './format';
import { LESSONS, lessonsOf, stepIndex } from './lessons';
import { exerciseOf, openStep, showLearn } from './navigation';
import { Prose, StepProse } from './Prose';
import { slipOf } from './slips';

/** `moved` is how many cycles the cursor has gone since the step opened. */
function hasActed(act: NonNullable<Step['act']>, { config, scalar }: Summary, moved: number): boolean {
  if (act.cycles !== undefined && moved >= act.cycles) return true;
  if (act.scalar !== undefined && BigInt(`0x${scalar}`) === BigInt(act.scalar)) return true;
  if (!act.set) return false;
  return Object.entries(act.set).every(([name, value]) => String(config[name]) === String(value));
}

/** Calls `done` once the reader has done what a step asks. */
function useAct({ act, look }: Step, done: (acted: true) => void): void {
  useEffect(() => {
    if (!act) return;
    let first: number | undefined;
    const check = (): void => {
      const { run, frame, pending } = useStore.getState();
      if (!run || !frame || pending) return;
      first ??= frame.cycle;
      if (hasActed(act, run.report.summary, frame.cycle - first)) done(true);
    };
    const press = ({ target }: Event): void => {
      if (act.press && target instanceof Element && target.closest(look ?? '')) done(true);
    };
    check();
    const unsubscribe = useStore.subscribe(check);
    addEventListener('click', press, true);
    return () => {
      unsubscribe();
      removeEventListener('click', press, true);
    };
  }, [act, look, done]);
}

/** Opens the sidebar's "More", if the step has to do with what is in it. */
function useUntucked({ look }: Step): void {
  const form = useStore((store) => store.form);
  useEffect(() => {
    if (form && look) document.querySelector(look)?.closest('details')?.setAttribute('open', '');
  }, [form, look]);
}

function Body({ lesson, step }: { lesson: Lesson; step: Step }): ReactElement {
  const [done, setDone] = useState(false);
  const [answer, setAnswer] = useState('');
  useAct(step, setDone);
  useUntucked(step);
  const replyTo = async (typed: string): Promise<ReactNode> => {
    const slip = await slipOf(step, typed);
    return slip && <StepProse step={step} text={slip.reply} />;
  };
  const passed = (): void => {
    setDone(true);
    if (step.exercise) remember(lesson.id, { passed: true });
  };
  return (
    <>
      {step.look && !done && (
        <style>{`${step.look} { outline: 3px solid var(--select); outline-offset: -1px; border-radius: 6px; }`}</style>
      )}
      {step.hide && !done && <style>{`${step.hide} { visibility: hidden; }`}</style>}
      {step === lesson.steps[0] && (
        <section className="aims" aria-label="Aims">
          <b>After this lesson you can</b>
          <Prose text={lesson.aims} />
        </section>
      )}
      <h3>{step.title}</h3>
      <StepProse step={step} text={step.text} />
      {(step.ask || step.exercise) && (
        <Check
          exercise={exerciseOf(step, lesson.title)}
          answer={answer}
          setAnswer={setAnswer}
          replyTo={replyTo}
          onGrade={({ score, most }) => score === most && passed()}
        />
      )}
      {step.exercise && (
        <details>
          <summary>Hint</summary>
          <StepProse step={step} text={step.exercise.hint} />
        </details>
      )}
      {!done && !step.exercise && (
        <button type="button" className="link" onClick={() => setDone(true)}>
          {step.ask ? 'Show the answer' : 'Show what happens'}
        </button>
      )}
      {done && (
        <div className="sequel" data-testid="sequel">
          <StepProse step={step} text={step.sequel} />
        </div>
      )}
      {step.exercise && (
        <details open={done}>
          <summary>Further reading</summary>
          <Prose text={lesson.reading} />
        </details>
      )}
    </>
  );
}

export function LessonDock({ lesson }: { lesson: Lesson }): ReactElement {
  const index = stepIndex(lesson, useView('step'));
  const step = lesson.steps[index];
  const next = lessonsOf(useRoute().route).find((other) => LESSONS.indexOf(other) > LESSONS.indexOf(lesson));
  const last = index + 1 === lesson.steps.length;
  const afterLesson = next ? 'Next lesson' : 'Finish';
  const onward = (): void => {
    if (!last) openStep(lesson, index + 1);
    else if (next) openStep(next, 0);
    else showLearn('contents');
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div key={`${lesson.id} ${index}`} className="dock-body" tabIndex={0}>
        {step && <Body lesson={lesson} step={step} />}
      </div>
      <footer>
        <button type="button" disabled={index === 0} onClick={() => openStep(lesson, index - 1)}>
          Previous
        </button>
        <span className="muted">{`Step ${index + 1} of ${lesson.steps.length}`}</span>
        <button type="button" className="primary" onClick={onward}>
          {last ? afterLesson : 'Continue'}
        </button>
      </footer>
    </>
  );
}
