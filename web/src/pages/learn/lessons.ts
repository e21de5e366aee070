import { parse } from 'yaml';
import routes from '../../../lessons/routes.yaml?raw';
import { type Lesson, type Route, readLesson } from './format';

const FILES = import.meta.glob<string>('../../../lessons/[0-9]*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** In the order of their files' numbers. The rest of a file's name is the id that links and progress hold. */
export const LESSONS: Lesson[] = Object.entries(FILES).map(([path, file]) =>
  readLesson(path.replace(/.*\/\d+-|\.md$/g, ''), file),
);

export const ROUTES: Route[] = parse(routes);

/** The lessons of a route, or with none all of them. */
export function lessonsOf(route: string | undefined): Lesson[] {
  const ids = ROUTES.find(({ id }) => id === route)?.lessons;
  return LESSONS.filter(({ id }) => ids?.includes(id) ?? true);
}

/** The index of the step that a link or the stored progress names by its number. */
export function stepIndex({ steps }: Lesson, number = 0): number {
  const index = steps.findIndex((step) => step.number === number);
  return index < 0 ? steps.length - 1 : index;
}
