import type { ReactElement } from 'react';
import type { Moment, RoutineMoment } from '../run/moment';
import { hasRoutine } from '../run/moment';
import { distinctRoutines, runsOf } from '../run/spans';
import { seek } from '../state/player';
import { selectorOf } from '../state/view';
import { GraphWithFormula } from '../views/graph/Graph';
import type { PanelSpec } from './layout';

/** Goes to a routine's next run, or else its first. */
function RoutineSeeker({ moment: { report, routine, frame } }: { moment: RoutineMoment }): ReactElement {
  const routines = distinctRoutines(report);
  const go = (index: number): void => {
    const runs = runsOf(report, routines[index]?.id ?? '');
    const next = runs.find(({ start }) => start > frame.cycle) ?? runs[0];
    seek(next?.start ?? frame.cycle);
  };
  return (
    <select
      aria-label="Go to a routine"
      value={routines.findIndex(({ id }) => id === routine.id)}
      onChange={({ target }) => go(Number(target.value))}
    >
      {routines.map(({ id, title }, index) => (
        <option key={id} value={index} disabled={runsOf(report, id).length === 0}>
          {title}
        </option>
      ))}
    </select>
  );
}

/** There is none without a routine. */
export function graphPanel(moment: Moment): PanelSpec | undefined {
  if (!hasRoutine(moment)) return undefined;
  const { criticalCycles, length, cost } = moment.routine;
  return {
    id: 'graph',
    title: 'Dependencies',
    tab: 'Graph',
    heading: <RoutineSeeker moment={moment} />,
    footer: (
      <>
        <span>
          <i className="critical-key" /> critical path: {criticalCycles}
          {criticalCycles <= length && ` of ${length}`} cycles
        </span>
        <span>{cost}</span>
      </>
    ),
    render: (size) => <GraphWithFormula moment={moment} size={size} onSelect={selectorOf(moment)} />,
  };
}
