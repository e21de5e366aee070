// The panels that any design can use.

import { type ReactElement, useState } from 'react';
import { count } from '../../shared/format';
import type { Basis } from '../../wasm/core';
import { spansOf } from '../run/spans';
import { readSignal } from '../run/values';
import { setView, showPage } from '../state/actions';
import type { Moment, RoutineMoment } from '../state/moment';
import { seek } from '../state/player';
import { Segments } from '../ui/Segments';
import { Digits } from '../views/Digits';
import { Datapath } from '../views/datapath/Datapath';
import { Graph } from '../views/graph/Graph';
import { Registers } from '../views/Registers';
import { Schedule } from '../views/schedule/Schedule';
import { BreakpointToggle } from './BreakpointToggle';
import type { PanelSpec } from './layout';

function ScheduleHeading({
  moment: { routine, selected, running, frame, start },
}: {
  moment: RoutineMoment;
}): ReactElement {
  const operation = routine.operations[selected ?? -1];
  if (!operation) {
    const coming = Number.isFinite(start)
      ? `starts in cycle ${count(start)}`
      : 'does not run on this processor';
    const when = start > frame.cycle ? coming : 'has finished';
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

export function EditButton({ moment: { routine } }: { moment: Moment }): ReactElement {
  return (
    <button
      type="button"
      className="link"
      aria-label="Edit the schedule"
      onClick={() => showPage('schedule', routine?.id)}
    >
      Edit
    </button>
  );
}

/** Goes to a routine's next run, or else its first. */
function RoutineChooser({ moment: { report, routine, frame } }: { moment: RoutineMoment }): ReactElement {
  const { routines } = report.program;
  const go = (index: number): void => {
    const runs = spansOf(report).filter((span) => span.routine === index);
    seek((runs.find(({ start }) => start > frame.cycle) ?? runs[0])?.start ?? frame.cycle);
  };
  return (
    <select
      aria-label="Go to a routine"
      value={routines.findIndex(({ id }) => id === routine.id)}
      onChange={({ target }) => go(Number(target.value))}
    >
      {routines.map(({ id, title }, index) => (
        <option key={id} value={index} disabled={!spansOf(report).some((span) => span.routine === index)}>
          {title}
        </option>
      ))}
    </select>
  );
}

function RegisterList({ moment, wide }: { moment: Moment; wide: boolean }): ReactElement {
  const [scope, setScope] = useState('main');
  const { basis } = moment.report;
  const scopes = [
    { value: 'main', label: 'Main' },
    { value: 'all', label: 'All' },
  ];
  const bases: { value: Basis; label: string }[] = [
    { value: 'hardware', label: basis.replace(/^./, (letter) => letter.toUpperCase()) },
    { value: 'polynomial', label: basis === 'signed digits' ? 'Mod p' : 'Polynomial' },
  ];
  return (
    <div className="register-list">
      <Registers moment={moment} all={scope === 'all'} wide={wide} />
      <div className="heading">
        <Segments label="Signals listed" value={scope} options={scopes} onChange={setScope} />
        {!['polynomial', 'integer'].includes(basis) && (
          <Segments
            label="Basis"
            value={moment.basis}
            options={bases}
            onChange={(next) => setView({ basis: next })}
          />
        )}
      </div>
    </div>
  );
}

export function datapathPanel(moment: Moment, subject: string): PanelSpec {
  return {
    id: 'datapath',
    title: 'Datapath',
    heading: <span>{subject}</span>,
    render: () => <Datapath moment={moment} />,
  };
}

export function registersPanel(moment: Moment): PanelSpec {
  return {
    id: 'registers',
    title: 'Registers',
    sheet: () => ({
      title: `Registers in cycle ${count(moment.frame.cycle)}`,
      note: 'Simulated.',
      columns: ['Register', 'Holds', 'Value'],
      rows: moment.report.drawing.registers.map(([name, label]) => {
        const { hex, signed } = readSignal(moment.report, moment.frame, name, moment.basis) ?? {};
        return [
          label,
          moment.frame.scene.contents[name]?.name ?? '',
          signed ?? (hex ? `0x${hex}` : 'not written'),
        ];
      }),
    }),
    render: ({ width }) => <RegisterList moment={moment} wide={width > 700} />,
  };
}

export function schedulePanel(moment: RoutineMoment, editable = true): PanelSpec {
  return {
    id: 'schedule',
    title: 'Schedule',
    heading: (
      <>
        <ScheduleHeading moment={moment} />
        {editable && <EditButton moment={moment} />}
      </>
    ),
    render: (size) => <Schedule moment={moment} size={size} />,
  };
}

export function graphPanel(moment: RoutineMoment): PanelSpec {
  const { criticalCycles, length, cost } = moment.routine;
  return {
    id: 'graph',
    title: 'Dependencies',
    tab: 'Graph',
    heading: <RoutineChooser moment={moment} />,
    footer: (
      <>
        <span>
          <i className="critical-key" /> critical path: {criticalCycles} of {length} cycles
        </span>
        <span>{cost}</span>
      </>
    ),
    render: (size) => <Graph moment={moment} size={size} />,
  };
}

export function digitsPanel(moment: Moment, recoding = 'τNAF', end = 'right'): PanelSpec {
  const { digits, summary } = moment.report;
  const weight = digits.filter(({ value }) => value !== 0).length;
  const heading = summary.digits
    ? `${recoding}: ${digits.length} digits, ${weight} nonzero, used from the ${end}`
    : `binary: ${digits.length} bits, ${weight} set, used from the left`;
  return {
    id: 'digits',
    title: 'Digits of k',
    tab: 'Digits',
    heading: <span>{heading}</span>,
    render: (size) => <Digits moment={moment} size={size} />,
  };
}
