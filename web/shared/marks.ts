// The marks of hand-ins, and their table.

import { sum } from 'd3-array';
import type { Exercise, Grade, Project, Sheet } from '../wasm/core';
import { describe, problemsOf } from './problems';
import { workFor } from './worksheets';

export interface Mark {
  id: string;
  value: string;
  score: number;
  reason: string;
  /** For a sheet, the score of each exercise. */
  scores?: number[];
}

export interface Row extends Mark {
  file: string;
}

const LONGEST_TEXT = 500;

export function noMark(id: string, reason: string): Mark {
  return { id, value: '', score: 0, reason };
}

export function idOf({ handIn }: Project): string {
  return handIn?.id?.trim() ?? '';
}

/** The mark of a file that the core has refused. Anything else that was thrown is thrown again. */
export function unreadable(thrown: unknown): Mark {
  const problems = problemsOf(thrown);
  if (!problems) throw thrown;
  // The mends are for whoever wrote the file, and the one who reads the marks did not.
  const causes = problems.map((problem) => describe({ ...problem, mend: '' }).trim());
  return noMark('', `It cannot be read. ${causes.join(' ')}`);
}

/** `grade` marks the work on one of the exercises, which it is told by its index. */
export async function markOf(
  exercises: Exercise[],
  handIn: Project,
  grade: (index: number, work: Project) => Grade | Promise<Grade>,
): Promise<Mark> {
  const id = idOf(handIn);
  const grades: Grade[] = [];
  for (const [index, work] of workFor(exercises, handIn).entries())
    grades.push(work ? await grade(index, work) : { value: '', score: 0, most: 1, reason: 'It is missing.' });
  const isSheet = exercises.length > 1;
  const reason = grades.map((own, index) => (isSheet ? `${index + 1}: ${own.reason}` : own.reason)).join(' ');
  return {
    id,
    value: grades.map(({ value }) => value).join('; '),
    score: sum(grades, ({ score }) => score),
    reason: id ? reason : `${reason} It has no ID.`,
    scores: isSheet ? grades.map(({ score }) => score) : undefined,
  };
}

/** A student's text without what a terminal would obey or what turns a line around, and cut if it is very long. */
function harmless(text: string, longest = LONGEST_TEXT): string {
  const cut = text.length > longest ? `${text.slice(0, longest)}…` : text;
  return cut.replace(/[^\n\P{Cc}]|[\p{Bidi_Control}\p{Cs}]/gu, '\ufffd');
}

export function rowsOf(marks: Mark[], files: string[]): Row[] {
  const filesById = new Map<string, string[]>();
  for (const [index, { id }] of marks.entries()) {
    if (id !== '') filesById.set(id, [...(filesById.get(id) ?? []), files[index] ?? ''].slice(0, 2));
  }
  return marks.map(({ id, value, score, reason, scores }, index) => {
    const file = files[index] ?? '';
    const twin = filesById.get(id)?.find((other) => other !== file);
    const note = twin === undefined ? '' : ` ${harmless(twin)} has the same ID.`;
    return {
      id: harmless(id),
      value: harmless(value),
      score,
      reason: harmless(reason, LONGEST_TEXT * (scores?.length ?? 1)) + note,
      file: harmless(file),
      ...(scores && { scores }),
    };
  });
}

/** For a sheet, a column for each exercise takes the place of the value. */
export function marksSheet(exercises: Exercise[], rows: Row[]): Sheet {
  const isSheet = exercises.length > 1;
  const middle = isSheet ? exercises.map(({ title }) => harmless(title)) : ['value'];
  const cellsOf = ({ id, value, score, reason, file, scores }: Row): (string | number)[] => {
    const own = isSheet ? exercises.map((_, index) => scores?.[index] ?? 0) : [value];
    return [id, ...own, score, reason, file];
  };
  return {
    title: 'Marks',
    note: '',
    columns: ['id', ...middle, 'score', 'reason', 'file'],
    rows: rows.map(cellsOf),
  };
}
