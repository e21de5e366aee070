// What a course adds to the app. It is loaded on demand, with the lessons and the typesetting.

import type { ReactElement, ReactNode } from 'react';
import { modeOf } from '../../state/course';
import { amend } from '../../state/project';
import { useStore, useView } from '../../state/store';
import { IconButton } from '../../ui/Icon';
import { Contents } from './Contents';
import { ExerciseMaker } from './ExerciseMaker';
import { Glossary } from './Glossary';
import { LectureEditor } from './LectureEditor';
import { LessonDock } from './LessonDock';
import { LESSONS } from './lessons';
import { Marking } from './Marking';
import { showLearn } from './navigation';
import { Presenter } from './Presenter';
import { StudentDock } from './StudentDock';
import './learn.css';

function Dock({
  title,
  onClose = () => showLearn(undefined),
  children,
}: {
  title: string;
  onClose?: () => void;
  children: ReactNode;
}): ReactElement {
  return (
    <aside className="card dock" aria-label="Course">
      <header>
        <h2 className="plain-text">{title}</h2>
        <IconButton icon="close" label="Leave" onClick={onClose} />
      </header>
      {children}
    </aside>
  );
}

export default function Course(): ReactElement {
  const mode = useStore(modeOf);
  const learn = useView('learn');
  const lecture = useStore((store) => store.project?.lecture);
  const exercise = useStore((store) => store.project?.exercise);
  const lesson = LESSONS.find(({ id }) => id === learn);
  if (mode === 'present' && lecture) return <Presenter lecture={lecture} />;
  if (mode === 'learn' && learn === 'mark') return <Marking />;
  if (mode === 'learn') return learn === 'glossary' ? <Glossary /> : <Contents />;
  if (lesson)
    return (
      <Dock title={`${LESSONS.indexOf(lesson) + 1}. ${lesson.title}`}>
        <LessonDock lesson={lesson} />
      </Dock>
    );
  if (learn === 'set-exercise')
    return (
      <Dock title="Set an exercise">
        <ExerciseMaker />
      </Dock>
    );
  if (learn === 'write-lecture')
    return (
      <Dock title="Write a lecture">
        <LectureEditor />
      </Dock>
    );
  if (learn === undefined && exercise)
    return (
      <Dock
        title={exercise.title}
        onClose={() =>
          amend({ exercise: undefined, handIn: undefined, worksheet: undefined }, { lead: 'Leaving dropped' })
        }
      >
        <StudentDock exercise={exercise} />
      </Dock>
    );
  return (
    <Dock title="Learn">
      <p className="placeholder">This link names a lesson that there is not.</p>
    </Dock>
  );
}
