// In a course there is room for one or two views.

import type { ReactElement } from 'react';
import type { PanelSpec } from '../../panels/layout';
import { slot } from '../../panels/layout';
import { Panel } from '../../panels/Panel';
import type { Moment } from '../../run/moment';
import { modeOf } from '../../state/course';
import { useStore, useView } from '../../state/store';
import { setView } from '../../state/view';
import { InTurn, useWaiting } from './InTurn';
import { Main } from './Main';
import { Sentence } from './Sentence';

/** Starts the value of an option that adds a second view. */
const ADD = '+';
/** The value of the option that removes one. */
const REMOVE = '';

/** The views that need more or less height than the other. */
const SHARES: Record<string, number> = { datapath: 1.3, digits: 0.55 };

interface ChooserProps {
  panels: PanelSpec[];
  shown: PanelSpec[];
  /** The one of those that it can change. */
  place: number;
}

function ViewChooser({ panels, shown, place }: ChooserProps): ReactElement {
  const ids = shown.map(({ id }) => id);
  const idsAfter = (value: string): string[] => {
    if (value.startsWith(ADD)) return [...ids, value.slice(ADD.length)];
    return value === REMOVE ? ids.toSpliced(place, 1) : ids.with(place, value);
  };
  const options = (offered: PanelSpec[], prefix = ''): ReactElement[] =>
    offered.map(({ id, title }) => (
      <option key={id} value={prefix + id}>
        {title}
      </option>
    ));
  const hidden = panels.filter((panel) => !shown.includes(panel));
  const replacements = panels.filter((panel) => panel === shown[place] || hidden.includes(panel));
  return (
    <select
      aria-label={`View ${place + 1}`}
      value={ids[place]}
      onChange={({ target }) => setView({ focus: undefined, shown: idsAfter(target.value) })}
    >
      {options(replacements)}
      {shown.length > 1 ? (
        <option value={REMOVE}>No view</option>
      ) : (
        <optgroup label="Add a second view">{options(hidden, ADD)}</optgroup>
      )}
    </select>
  );
}

/** The views that the project names, or else the enlarged one, or else the first two. */
export function ChosenViews({ moment, panels }: { moment: Moment; panels: PanelSpec[] }): ReactElement {
  const chosen = useView('shown');
  const focus = useView('focus');
  const changeable = useStore((store) => modeOf(store) === 'dock');
  const waits = useWaiting();
  const wanted = chosen?.length ? chosen : [focus];
  const named = [...new Set(wanted)].flatMap((id) => panels.filter((panel) => panel.id === id));
  const shown = (named.length > 0 ? named : panels).slice(0, 2);
  return (
    <Main className="views chosen">
      {shown.map((panel, place) => (
        <InTurn key={String(place)} waits={waits(place)}>
          <Panel
            slot={slot(SHARES[panel.id] ?? 1, panel)}
            chooser={
              changeable ? (
                <ViewChooser panels={panels} shown={shown} place={place} />
              ) : (
                <h2>{panel.title}</h2>
              )
            }
          />
        </InTurn>
      ))}
      <Sentence moment={moment} />
    </Main>
  );
}
