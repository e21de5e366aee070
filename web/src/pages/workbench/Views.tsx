// The views, all on one cursor and one selection.

import { Fragment, memo, type ReactElement, type ReactNode } from 'react';
import { count } from '../../../shared/format';
import { layoutOf } from '../../designs';
import { describeBreakpoint } from '../../panels/BreakpointToggle';
import { withField } from '../../panels/field';
import { type PanelSpec, slot } from '../../panels/layout';
import { showsLeakage, withLeakage } from '../../panels/leakage';
import { Panel } from '../../panels/Panel';
import { setView } from '../../state/actions';
import { modeOf } from '../../state/course';
import { type Moment, useMoment } from '../../state/moment';
import { useStore, useView } from '../../state/store';

/** Keeps its picture while it `waits` for its turn. */
const InTurn = memo(
  ({ children }: { waits: boolean; children: ReactNode }) => children,
  (_, { waits }) => waits,
);

/** Whether the view of some index waits in this frame. None does once playback stops. */
function useWaiting(): (index: number) => boolean {
  const turn = useStore((store) => (store.playing ? store.turn : undefined));
  return (index) => turn !== undefined && index % turn[1] !== turn[0];
}

/** Says that a run is pending, without the views being drawn again for that. */
function Main(props: { className: string; children: ReactNode }): ReactElement {
  return <main aria-busy={useStore((store) => store.pending)} {...props} />;
}

/** On a narrow screen, one view at a time. */
function Tabs({ panels }: { panels: PanelSpec[] }): ReactElement {
  const tabs = [
    { id: 'inputs', label: 'Inputs' },
    ...panels.map(({ id, title, tab = title }) => ({ id, label: tab })),
  ];
  const focus = useView('focus');
  const current = (tabs.find(({ id }) => id === focus) ?? tabs[1])?.id;
  return (
    <nav className="tabs" aria-label="Views">
      {tabs.map(({ id, label }) => (
        <button key={id} type="button" aria-pressed={current === id} onClick={() => setView({ focus: id })}>
          {label}
        </button>
      ))}
    </nav>
  );
}

function Sentence({ moment: { report, frame, span } }: { moment: Moment }): ReactElement {
  const playing = useStore((store) => store.playing);
  const stop = useStore((store) => store.project?.view?.breakpoints?.[store.stoppedBy ?? -1]);
  return (
    <section className="card sentence" aria-label="This cycle" aria-live={playing ? 'off' : 'polite'}>
      <div>
        <strong>
          Cycle {count(frame.cycle)}
          {report.lanes.length > 1 && <span> FAP {report.lane}</span>}
        </strong>
        <span>{span.label}</span>
      </div>
      <p data-testid="sentence">
        {stop && <mark>Stopped {describeBreakpoint(stop)}.</mark>} {frame.scene.sentence}
      </p>
    </section>
  );
}

/** In a course there is room for one or two views. */
function Chosen({ moment, panels }: { moment: Moment; panels: PanelSpec[] }): ReactElement {
  const wanted = useView('shown');
  const focus = useView('focus');
  const writing = useStore((store) => modeOf(store) === 'dock');
  const waits = useWaiting();
  const named = (wanted?.length ? wanted : [focus]).flatMap((id) =>
    panels.filter((panel) => panel.id === id),
  );
  const shown = (named.length > 0 ? [...new Set(named)] : panels).slice(0, 2);
  const ids = shown.map(({ id }) => id);
  const choose = (place: number, id: string): void =>
    setView({
      focus: undefined,
      shown: id.startsWith('+') ? [...ids, id.slice(1)] : ids.toSpliced(place, 1, ...(id ? [id] : [])),
    });
  const options = (prefix: string, own?: PanelSpec): ReactElement[] =>
    panels
      .filter((panel) => panel === own || !shown.includes(panel))
      .map(({ id, title }) => (
        <option key={id} value={prefix + id}>
          {title}
        </option>
      ));
  const chooser = (panel: PanelSpec, place: number): ReactElement => (
    <select
      aria-label={`View ${place + 1}`}
      value={panel.id}
      onChange={({ target }) => choose(place, target.value)}
    >
      {options('', panel)}
      {shown.length > 1 ? (
        <option value="">No view</option>
      ) : (
        <optgroup label="Add a second view">{options('+')}</optgroup>
      )}
    </select>
  );
  return (
    <Main className="views chosen">
      {shown.map((panel, place) => (
        <InTurn key={String(place)} waits={waits(place)}>
          <Panel
            slot={slot(panel.id === 'datapath' ? 1.3 : 1, panel)}
            chooser={writing ? chooser(panel, place) : <h2>{panel.title}</h2>}
          />
        </InTurn>
      ))}
      <Sentence moment={moment} />
    </Main>
  );
}

export function Views(): ReactElement {
  const moment = useMoment();
  const starting = useStore((store) => store.pending && !store.run);
  const leaking = useStore(showsLeakage);
  const few = useStore((store) => modeOf(store) !== 'plain');
  const waits = useWaiting();
  if (!moment) {
    return (
      <>
        {!few && <Tabs panels={[]} />}
        <main className="views card">
          <p className="placeholder">
            {starting ? 'Running…' : 'There is no run to show until the marked inputs are mended.'}
          </p>
        </main>
      </>
    );
  }
  const own = withField(layoutOf(moment), moment);
  const { main, side } = leaking ? withLeakage(own, moment) : own;
  if (few)
    return (
      <Chosen
        moment={moment}
        panels={[
          ...(leaking ? (main.at(-1)?.panels.slice(0, 1) ?? []) : []),
          ...[...own.main, ...own.side].flatMap(({ panels }) => panels),
        ]}
      />
    );
  return (
    <>
      <Tabs panels={[...main, ...side].flatMap(({ panels }) => panels)} />
      <Main className="views">
        {[main, side].map((slots) => (
          <div key={slots === main ? 'main' : 'side'} className="column">
            {slots.map((place, index) => (
              <Fragment key={place.panels[0]?.id}>
                <InTurn waits={waits(slots === main ? index : main.length - index)}>
                  <Panel slot={place} />
                </InTurn>
                {place === main[0] && (
                  <InTurn waits={waits(2)}>
                    <Sentence moment={moment} />
                  </InTurn>
                )}
              </Fragment>
            ))}
          </div>
        ))}
      </Main>
    </>
  );
}
