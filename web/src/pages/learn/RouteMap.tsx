// The lessons as a map: a line for each route, with a stop at each of its lessons.

import { sum } from 'd3-array';
import type { CSSProperties, ReactElement } from 'react';
import { chooseRoute, useProgress, useRoute } from '../../state/progress';
import { classes } from '../../ui/classes';
import type { Lesson } from './format';
import { LESSONS, lessonsOf, ROUTES } from './lessons';

const TONES = ['tone-multiplier', 'tone-squarer', 'tone-control'];
/** A guess at the time that reading a step and trying it takes. */
const MINUTES_A_STEP = 3;

function lengthOf(lessons: Lesson[]): string {
  const hours = (MINUTES_A_STEP * sum(lessons, ({ steps }) => steps.length)) / 60;
  return `${lessons.length} lessons, about ${Math.round(2 * hours) / 2} hours`;
}

export function RouteMap(): ReactElement {
  const { route: chosen } = useRoute();
  const progress = useProgress();
  const all = { id: undefined, title: 'Every lesson', summary: 'The whole course, in order.' };
  return (
    <div className="routes">
      {[...ROUTES, all].map(({ id, title, summary }, row) => {
        const lessons = lessonsOf(id);
        return (
          <button
            key={title}
            type="button"
            className={TONES[row] ?? 'tone-memory'}
            aria-pressed={id === chosen}
            onClick={() => chooseRoute(id)}
          >
            <span className="about">
              <b>{title}</b> <span className="muted">{lengthOf(lessons)}</span>
              <span>{summary}</span>
            </span>
            <span className="line" aria-hidden="true" style={{ '--stops': LESSONS.length } as CSSProperties}>
              {lessons.map((lesson) => {
                const number = LESSONS.indexOf(lesson) + 1;
                return (
                  <i
                    key={lesson.id}
                    className={classes(progress[lesson.id]?.passed && 'passed')}
                    title={lesson.title}
                    style={{ gridColumn: number }}
                  >
                    {number}
                  </i>
                );
              })}
            </span>
          </button>
        );
      })}
    </div>
  );
}
