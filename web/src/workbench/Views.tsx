// The views, all on one cursor and one selection.

import { Fragment, type ReactElement } from 'react';
import { count } from '../../shared/format';
import { layoutOf } from '../designs';
import { showsLeakage, withLeakage } from '../leakage/panel';
import { setView } from '../state/actions';
import { type Moment, useMoment } from '../state/moment';
import { useStore, useView } from '../state/store';
import { describeBreakpoint } from './BreakpointToggle';
import type { PanelSpec } from './layout';
import { Panel } from './Panel';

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

export function Views(): ReactElement {
  const moment = useMoment();
  const pending = useStore((store) => store.pending);
  const leaking = useStore(showsLeakage);
  if (!moment) {
    return (
      <>
        <Tabs panels={[]} />
        <main className="views card">
          <p className="placeholder">
            {pending ? 'Running…' : 'There is no run to show until the marked inputs are mended.'}
          </p>
        </main>
      </>
    );
  }
  const { main, side } = leaking ? withLeakage(layoutOf(moment), moment) : layoutOf(moment);
  return (
    <>
      <Tabs panels={[...main, ...side].flatMap(({ panels }) => panels)} />
      <main className="views" aria-busy={pending}>
        {[main, side].map((slots) => (
          <div key={slots === main ? 'main' : 'side'} className="column">
            {slots.map((slot) => (
              <Fragment key={slot.panels[0]?.id}>
                <Panel slot={slot} />
                {slot === main[0] && <Sentence moment={moment} />}
              </Fragment>
            ))}
          </div>
        ))}
      </main>
    </>
  );
}
