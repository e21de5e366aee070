// What the workbench shows: two views, all of them, or one of the mathematics.

import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { mathsPanels } from '../../panels/maths';
import { momentOf } from '../../run/moment';
import { type Store, useStore, useView } from '../../state/store';
import { setView, useSetting } from '../../state/view';

/** The title of each view of the mathematics, by its id. */
function mathsTitles({ run, frame }: Store): Record<string, string> {
  const moment = run && frame && momentOf(run.report, frame);
  return Object.fromEntries(moment ? mathsPanels(moment).map(({ id, title }) => [id, title]) : []);
}

export function Arrangement(): ReactElement {
  const titles = useStore(useShallow(mathsTitles));
  const [views, setViews] = useSetting('views', 'all');
  const focus = useView('focus') ?? '';
  const choose = (value: string): void => {
    const isMaths = Object.hasOwn(titles, value);
    setView({ focus: isMaths ? value : undefined });
    if (!isMaths) setViews(value);
  };
  return (
    <label className="stacked arrangement">
      <span>Show</span>
      <select
        value={Object.hasOwn(titles, focus) ? focus : views}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="all">all views</option>
        <option value="two">two views</option>
        <optgroup label="The mathematics">
          {Object.entries(titles).map(([id, title]) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </optgroup>
      </select>
    </label>
  );
}
