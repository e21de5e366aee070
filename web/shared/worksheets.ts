// A sheet of exercises. The project that holds it has the work on the open one, and the sheet has that on the others.

import type { Exercise, Project, Worksheet } from '../wasm/core';

/** The work on each exercise of a project. One without a sheet has a single one. */
export function tasksOf({ worksheet, ...own }: Project): Project[] {
  if (!worksheet) return [own];
  return worksheet.tasks.map((task, index) => (index === worksheet.open ? own : task));
}

/** What a lecturer's project asks for. */
export function exercisesOf(project: Project): Exercise[] {
  return tasksOf(project).flatMap(({ exercise }) => exercise ?? []);
}

/** The project that has one of a sheet's exercises open. A student's ID goes along. */
export function withOpenTask({ title, tasks }: Worksheet, open: number, id?: string): Project | undefined {
  const task = tasks[open];
  const handIn = id === undefined ? task?.handIn : { ...task?.handIn, id };
  return task && { ...task, handIn, worksheet: { title, tasks, open } };
}

/** What a hand-in has for each of the lecturer's exercises, under the student's ID. */
export function workFor(exercises: Exercise[], handIn: Project): (Project | undefined)[] {
  const tasks = tasksOf(handIn);
  const isSingle = exercises.length === 1 && tasks.length === 1;
  return exercises.map(({ title }, index) => {
    const isIt = (task: Project | undefined): boolean => isSingle || task?.exercise?.title === title;
    const task = isIt(tasks[index]) ? tasks[index] : tasks.find(isIt);
    return task && { ...task, handIn: { ...task.handIn, id: handIn.handIn?.id } };
  });
}
