// The lessons, read as the app reads them.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { type Route, readLesson, type Setting, subjectOf } from '../../web/src/pages/learn/format';
import { readGlossary } from '../../web/src/pages/learn/terms';
import { core } from './core';
import { ROOT } from './system';

const FOLDER = join(ROOT, 'web/lessons');
const read = (name: string) => readFileSync(join(FOLDER, name), 'utf8');

export const lessons = readdirSync(FOLDER)
  .filter((name) => /^\d/.test(name))
  .map((name) => ({ ...readLesson(name.slice(3, -3), read(name)), source: read(name) }));
export const routes: Route[] = parse(read('routes.yaml'));
export const glossary = readGlossary(read('glossary.md'));

export function figure(step: Setting, text: string) {
  const [quantity, project] = subjectOf(step, text);
  return core.quantities(project, [quantity])[0];
}

/** A step of a lesson, by the number that links hold. */
export function stepOf(id: string, number: number) {
  return lessons.filter((lesson) => lesson.id === id)[0].steps.filter((step) => step.number === number)[0];
}

/** A typical wrong answer, as it is typed. */
export function slipText(step: Setting, typed: string | number) {
  return String(typed).replace(/\{(.*)\}/, (_, name) => figure(step, name));
}
