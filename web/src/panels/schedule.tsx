import type { ReactElement } from 'react';
import { amount, count } from '../../shared/format';
import type { Moment, RoutineMoment } from '../run/moment';
import { hasRoutine } from '../run/moment';
import { aboutOf } from '../state/hardware';
import { seek } from '../state/player';
import { useStore } from '../state/store';
import { selectorOf, showPage } from '../state/view';
import { Schedule } from '../views/schedule/Schedule';
import { BreakpointToggle } from './BreakpointToggle';
import type { PanelSpec } from './layout';

function timingOf({ running, frame, start }: Moment): string {
  if (running) return `from cycle ${count(start)}`;
  if (start <= frame.cycle) return 'has finished';
  return Number.isFinite(start) ? `starts in cycle ${count(start)}` : 'does not run on this processor';
}

function Heading({ moment }: { moment: RoutineMoment }): ReactElement {
  const { routine, selected } = moment;
  const operation = routine.operations[selected ?? -1];
  if (!operation)
    return <span>{`${routine.title}: ${amount(routine.length, 'cycle')}, ${timingOf(moment)}`}</span>;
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

/** Leads to the schedule editor, if the design's schedules can be edited. */
export function EditScheduleButton({ moment: { report, routine } }: { moment: Moment }): ReactElement | null {
  const editable = useStore((store) => aboutOf(store, report.summary.design)?.editable.includes('schedules'));
  if (!editable) return null;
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

/** There is none without a routine. */
export function schedulePanel(moment: Moment): PanelSpec | undefined {
  if (!hasRoutine(moment)) return undefined;
  return {
    id: 'schedule',
    title: 'Schedule',
    heading: (
      <>
        <Heading moment={moment} />
        <EditScheduleButton moment={moment} />
      </>
    ),
    render: (size) => <Schedule moment={moment} size={size} onSelect={selectorOf(moment)} onSeek={seek} />,
  };
}
