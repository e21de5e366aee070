// Learn's first page: the lessons, and the means to teach.

import type { ReactElement } from 'react';
import { openFile } from '../../state/files';
import { canStore, useProgress, useRoute } from '../../state/progress';
import { showWelcome } from '../../state/startup';
import { notify } from '../../state/store';
import type { Lesson } from './format';
import { LESSONS, lessonsOf } from './lessons';
import { openStep, showLearn } from './navigation';
import { RouteMap } from './RouteMap';

const LAB = [
  ['budget', 'An area budget'],
  ['schedule', 'A shorter schedule'],
  ['program', 'A program that hides more'],
  ['machine', 'A sheet on your own machine'],
];

async function openShipped(path: string): Promise<void> {
  const response = await fetch(`./course/${path}.tauscope.json`);
  await openFile(await response.blob(), 'the example');
}

function Action({ onClick, children }: { onClick: () => void; children: string }): ReactElement {
  return (
    <button type="button" onClick={onClick}>
      {children}
    </button>
  );
}

function LessonButton({ lesson, number }: { lesson: Lesson; number: number }): ReactElement {
  const { step, passed } = useProgress((progress) => progress[lesson.id]) ?? {};
  // Progress holds a step's number, which need not be its place in the lesson.
  const place = lesson.steps.findIndex((own) => own.number === step);
  const resumed = passed || place < 0 ? 0 : place;
  const standing =
    resumed > 0 ? `At step ${resumed + 1} of ${lesson.steps.length}` : `${lesson.steps.length} steps`;
  return (
    <button type="button" onClick={() => openStep(lesson, resumed)}>
      <b>{`${number}. ${lesson.title}`}</b>
      <span>{lesson.summary}</span>
      <span className={passed ? 'good' : 'hint'}>{passed ? '✓ Passed' : standing}</span>
    </button>
  );
}

export function Contents(): ReactElement {
  const { route } = useRoute();
  return (
    <main className="card learn">
      <h2>From a curve you can count to P-256 on an FPGA</h2>
      <p>
        You need to know digital logic, and nothing about elliptic curves. Each lesson drives the real
        workbench and ends in an exercise.{' '}
        {canStore()
          ? 'Your progress stays in this browser.'
          : 'This browser blocks storage, so your progress lasts only until you close the page.'}{' '}
        <button type="button" className="term" onClick={() => showLearn('glossary')}>
          Glossary
        </button>
        {' · '}
        <button type="button" className="term" onClick={() => showWelcome().catch(notify)}>
          The first picture, and its tour
        </button>
      </p>
      <RouteMap />
      <ol className="lessons">
        {lessonsOf(route).map((lesson) => (
          <li key={lesson.id}>
            <LessonButton lesson={lesson} number={LESSONS.indexOf(lesson) + 1} />
          </li>
        ))}
      </ol>
      <div className="teaching">
        <section>
          <h2>Give a lecture</h2>
          <p>Collect states with captions in one file, and step through them with a clicker.</p>
          <Action onClick={() => showLearn('write-lecture')}>Write a lecture</Action>
          <Action onClick={() => openShipped('lecture').catch(notify)}>Present the example</Action>
        </section>
        <section>
          <h2>Set homework</h2>
          <p>
            Make an exercise of any state, or a sheet of several, and mark the hand-ins. Or try the example
            labs.
          </p>
          <Action onClick={() => showLearn('set-exercise')}>Set an exercise</Action>
          <Action onClick={() => showLearn('mark')}>Mark hand-ins</Action>
          {LAB.map(([name, title = '']) => (
            <Action key={name} onClick={() => openShipped(`lab/${name}`).catch(notify)}>
              {title}
            </Action>
          ))}
        </section>
      </div>
    </main>
  );
}
