// The lessons, read as the app reads them.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readGlossary, readLesson, type Setting, subjectOf } from '../../web/src/pages/learn/format';
import { core } from './core';
import { ROOT } from './system';

const FOLDER = join(ROOT, 'web/lessons');
const read = (name: string) => readFileSync(join(FOLDER, name), 'utf8');

export const lessons = readdirSync(FOLDER)
  .filter((name) => /^\d/.test(name))
  .map((name) => ({ ...readLesson(name.slice(3, -3), read(name)), source: read(name) }));
export const glossary = readGlossary(read('glossary.md'));

export function figure(step: Setting, text: string) {
  const [quantity, project] = subjectOf(step, text);
  return core.quantities(project, [quantity])[0];
}
