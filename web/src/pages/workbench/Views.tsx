// The views, all on one cursor and one selection.

import { Fragment, type ReactElement } from 'react';
import { viewsOf } from '../../designs';
import { withField } from '../../panels/field';
import type { Layout, PanelSpec } from '../../panels/layout';
import { inTwoViews, panelsOf, slot } from '../../panels/layout';
import { leakagePanel, withLeakage } from '../../panels/leakage';
import { mathsPanels } from '../../panels/maths';
import { Panel } from '../../panels/Panel';
import type { Moment } from '../../run/moment';
import { modeOf } from '../../state/course';
import { useMoment } from '../../state/moment';
import { useStore, useView } from '../../state/store';
import { setView, showsLeakage, useSetting } from '../../state/view';
import { ChosenViews } from './ChosenViews';
import { InTurn, useWaiting } from './InTurn';
import { Main } from './Main';
import { Sentence } from './Sentence';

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

/** The design's two columns. The sentence follows the first view of the wide one. */
function Columns({ moment, layout }: { moment: Moment; layout: Layout }): ReactElement {
  const { main, side } = layout;
  const waits = useWaiting();
  // Each view has a turn of its own: first the side's, then the wide column's, then the sentence.
  const firstMainTurn = side.length;
  const sentenceTurn = firstMainTurn + main.length;
  return (
    <Main className="views">
      <div className="column">
        {main.map((place, index) => (
          <Fragment key={place.panels[0]?.id}>
            <InTurn waits={waits(firstMainTurn + index)}>
              <Panel slot={place} />
            </InTurn>
            {index === 0 && (
              <InTurn waits={waits(sentenceTurn)}>
                <Sentence moment={moment} />
              </InTurn>
            )}
          </Fragment>
        ))}
      </div>
      <div className="column">
        {side.map((place, index) => (
          <InTurn key={place.panels[0]?.id} waits={waits(index)}>
            <Panel slot={place} />
          </InTurn>
        ))}
      </div>
    </Main>
  );
}

export function Views(): ReactElement {
  const moment = useMoment();
  const starting = useStore((store) => store.pending && !store.run);
  const leaking = useStore(showsLeakage);
  const inCourse = useStore((store) => modeOf(store) !== 'plain');
  const focus = useView('focus');
  const [arrangement] = useSetting('views', 'all');
  if (!moment) {
    return (
      <>
        {!inCourse && <Tabs panels={[]} />}
        <main className="views card">
          <p className="placeholder">
            {starting ? 'Running…' : 'There is no run to show until the marked inputs are mended.'}
          </p>
        </main>
      </>
    );
  }

  const { report } = moment;
  const own = withField(viewsOf(report).layout(moment, report.details), moment);
  const maths = mathsPanels(moment);
  if (inCourse) {
    const panels = leaking ? [leakagePanel(moment), ...panelsOf(own)] : panelsOf(own);
    return <ChosenViews moment={moment} panels={[...panels, ...maths]} />;
  }
  const whole = leaking ? withLeakage(own, moment) : own;
  const usual = arrangement === 'two' ? inTwoViews(whole) : whole;
  const enlarged = maths.find(({ id }) => id === focus);
  const layout = enlarged ? { main: [slot(1, enlarged)], side: [] } : usual;
  return (
    <>
      <Tabs panels={[...panelsOf(usual), ...maths]} />
      <Columns moment={moment} layout={layout} />
    </>
  );
}
