// The views, all on one cursor and one selection.

import { type ReactElement, useState } from 'react';
import { count } from '../../shared/format';
import type { Basis } from '../../wasm/core';
import { setView } from '../state/actions';
import { type Moment, useMoment } from '../state/moment';
import { seek } from '../state/player';
import { useStore, useView } from '../state/store';
import { Segments } from '../ui/Segments';
import { Datapath } from '../views/Datapath';
import { Digits } from '../views/Digits';
import { Graph } from '../views/Graph';
import { Registers } from '../views/Registers';
import { Schedule } from '../views/Schedule';
import { BreakpointToggle, describeBreakpoint } from './BreakpointToggle';
import { Panel } from './Panel';

const TABS = {
  inputs: 'Inputs',
  datapath: 'Datapath',
  schedule: 'Schedule',
  graph: 'Graph',
  digits: 'Digits',
  registers: 'Registers',
};

/** On a narrow screen, one view at a time. */
export function Tabs(): ReactElement {
  const focus = useView('focus') ?? 'datapath';
  return (
    <nav className="tabs" aria-label="Views">
      {Object.entries(TABS).map(([id, label]) => (
        <button key={id} type="button" aria-pressed={focus === id} onClick={() => setView({ focus: id })}>
          {label}
        </button>
      ))}
    </nav>
  );
}

function Sentence({ moment: { frame, span } }: { moment: Moment }): ReactElement {
  const playing = useStore((store) => store.playing);
  const stop = useStore((store) => store.project?.view?.breakpoints?.[store.stoppedBy ?? -1]);
  return (
    <section className="card sentence" aria-label="This cycle" aria-live={playing ? 'off' : 'polite'}>
      <div>
        <strong>Cycle {count(frame.cycle)}</strong>
        <span>{span.label}</span>
      </div>
      <p data-testid="sentence">
        {stop && <mark>Stopped {describeBreakpoint(stop)}.</mark>} {frame.scene.sentence}
      </p>
    </section>
  );
}

function ScheduleHeading({
  moment: { routine, selected, running, frame, start },
}: {
  moment: Moment;
}): ReactElement {
  const operation = routine.operations[selected ?? -1];
  if (!operation) {
    const when = start > frame.cycle ? `starts in cycle ${count(start)}` : 'has finished';
    return (
      <span>{`${routine.title}: ${routine.length} ${routine.length === 1 ? 'cycle' : 'cycles'}, ${running ? `from cycle ${count(start)}` : when}`}</span>
    );
  }
  return (
    <>
      <span>
        <b>{operation.text}</b>: issued in cycle {operation.issue}
        {operation.write !== undefined && `, written in ${operation.write}`}
      </span>
      <BreakpointToggle breakpoint={{ kind: 'operation', routine: routine.id, operation: operation.id }}>
        Stop here
      </BreakpointToggle>
    </>
  );
}

/** Goes to a routine's next run, or else its first. */
function RoutineChooser({ moment: { report, routine, frame } }: { moment: Moment }): ReactElement {
  const { routines } = report.program;
  const go = (index: number): void => {
    const runs = report.spans.filter((span) => span.routine === index);
    seek((runs.find(({ start }) => start > frame.cycle) ?? runs[0])?.start ?? frame.cycle);
  };
  return (
    <select
      aria-label="Go to a routine"
      value={routines.indexOf(routine)}
      onChange={({ target }) => go(Number(target.value))}
    >
      {routines.map(({ id, title }, index) => (
        <option key={id} value={index} disabled={!report.spans.some((span) => span.routine === index)}>
          {title}
        </option>
      ))}
    </select>
  );
}

function GraphPanel({ moment }: { moment: Moment }): ReactElement {
  const { routine } = moment;
  const footer = (
    <>
      <span>
        <i className="critical-key" /> critical path: {routine.criticalCycles} of {routine.length} cycles
      </span>
      <span>{routine.cost}</span>
    </>
  );
  return (
    <Panel
      id="graph"
      title="Dependencies"
      figure
      heading={<RoutineChooser moment={moment} />}
      footer={footer}
    >
      {(size) => <Graph moment={moment} size={size} />}
    </Panel>
  );
}

function RegistersPanel({ moment }: { moment: Moment }): ReactElement {
  const [scope, setScope] = useState('main');
  const scopes = [
    { value: 'main', label: 'Main' },
    { value: 'all', label: 'All' },
  ];
  const bases: { value: Basis; label: string }[] = [
    { value: 'hardware', label: moment.report.basis.replace(/^./, (first) => first.toUpperCase()) },
    { value: 'polynomial', label: 'Polynomial' },
  ];
  const heading = (
    <>
      <Segments label="Signals listed" value={scope} options={scopes} onChange={setScope} />
      <Segments label="Basis" value={moment.basis} options={bases} onChange={(basis) => setView({ basis })} />
    </>
  );
  return (
    <Panel id="registers" title="Registers" heading={heading}>
      {({ width }) => <Registers moment={moment} all={scope === 'all'} wide={width > 700} />}
    </Panel>
  );
}

function digitsHeading({ report: { digits, summary } }: Moment): string {
  const weight = digits.filter(({ value }) => value !== 0).length;
  return summary.digits
    ? `τNAF: ${digits.length} digits, ${weight} nonzero, used from the right`
    : `binary: ${digits.length} bits, ${weight} set, used from the left`;
}

export function Views(): ReactElement {
  const moment = useMoment();
  const pending = useStore((store) => store.pending);
  if (!moment) {
    return (
      <main className="views card">
        <p className="placeholder">
          {pending ? 'Running…' : 'There is no run to show until the marked inputs are mended.'}
        </p>
      </main>
    );
  }
  const { config, curve } = moment.report.summary;
  const settings = Object.entries(config).map(([name, value]) => `${name} ${value}`);
  return (
    <main className="views" aria-busy={pending}>
      <div className="column">
        <Panel
          id="datapath"
          title="Datapath"
          figure
          heading={<span>{[curve, ...settings].join(' · ')}</span>}
        >
          {() => <Datapath moment={moment} />}
        </Panel>
        <Sentence moment={moment} />
        <Panel id="schedule" title="Schedule" figure heading={<ScheduleHeading moment={moment} />}>
          {(size) => <Schedule moment={moment} size={size} />}
        </Panel>
        <Panel id="digits" title="Digits of k" figure heading={<span>{digitsHeading(moment)}</span>}>
          {(size) => <Digits moment={moment} size={size} />}
        </Panel>
      </div>
      <div className="column">
        <GraphPanel moment={moment} />
        <RegistersPanel moment={moment} />
      </div>
    </main>
  );
}
