import { type Lesson, readGlossary, readLesson, type Term } from './format';

const FILES = import.meta.glob<string>('../../../lessons/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** In the order of their files' numbers. The rest of a file's name is the id that links and progress hold. */
export const LESSONS: Lesson[] = Object.entries(FILES).flatMap(([path, file]) => {
  const id = path.match(/\d+-([\w-]+)\.md$/)?.[1];
  return id ? [readLesson(id, file)] : [];
});

export const GLOSSARY: Term[] = readGlossary(FILES['../../../lessons/glossary.md'] ?? '');
