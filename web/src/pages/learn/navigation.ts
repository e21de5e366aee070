// Going to a lesson's step and to a lecture's slide.

import type { Exercise, Lecture, Project, Report } from '../../../wasm/core';
import { featuredCycle, issueOf } from '../../run/places';
import { bare } from '../../state/course';
import { remember } from '../../state/progress';
import { amend, openProject } from '../../state/project';
import { useStore, viewOf } from '../../state/store';
import { ALL_PARTS, changedParts, INPUTS, type Part } from '../../state/work';
import { type Lesson, type Setting, subjectOf } from './format';
import { LESSONS } from './lessons';

/** A step's exercise, or else its question. */
export function exerciseOf(step: Setting, title: string): Exercise {
  const [quantity, start] = subjectOf(step, step.exercise?.quantity ?? step.ask);
  return { hideOptimize: false, ...step.exercise, title, task: '', hint: undefined, quantity, start };
}

function isInLesson(): boolean {
  return LESSONS.some(({ id }) => id === viewOf(useStore.getState()).learn);
}

export function openStep(lesson: Lesson, index: number): void {
  const step = lesson.steps[index];
  if (!step) return;
  const { at, exercise, view } = step;
  const { lecture, explore, worksheet } = useStore.getState().project ?? {};
  const place = (report: Report): number => {
    if (typeof at === 'number') return at;
    return (at && issueOf(report, ...at)) ?? featuredCycle(report);
  };
  const [, project] = subjectOf(step);
  const state = {
    ...project,
    lecture,
    explore,
    worksheet: worksheet?.open === undefined ? worksheet : undefined,
    view: { ...view, learn: lesson.id, step: step.number },
  };
  // Within the lessons, the inputs and the exercise were a step's own.
  const asked: Part[] = isInLesson() ? [...INPUTS, 'exercise'] : [];
  const opened = { ...state, exercise: exercise && exerciseOf(step, lesson.title) };
  openProject(opened, 'The lesson replaced', asked, place);
  remember(lesson.id, { step: step.number });
}

/** Goes to a part of Learn that is no lesson, or with none out of Learn. A lesson's exercise ends with the lesson. */
export function showLearn(learn: string | undefined): void {
  const view = viewOf(useStore.getState());
  const leaving = isInLesson() && { exercise: undefined, handIn: undefined };
  amend({ ...leaving, view: { ...view, learn, step: undefined, slide: undefined } });
}

export function slideOf(lecture: Lecture, index: number, presenting: boolean): Project | undefined {
  const state = lecture.slides[index]?.state;
  return (
    state && {
      ...state,
      lecture,
      view: { ...state.view, ...(presenting ? { slide: index } : { learn: 'write-lecture' }) },
    }
  );
}

export function openSlide(lecture: Lecture, index: number, presenting: boolean): void {
  const slide = slideOf(lecture, index, presenting);
  const { project } = useStore.getState();
  if (!slide || !project) return;
  // A state that is one of the slides is not lost.
  const isSlide = lecture.slides.some(({ state }) => changedParts(state, bare(project)).length === 0);
  const asked = isSlide ? ALL_PARTS : [];
  openProject(slide, `Slide ${index + 1} replaced`, asked);
}
