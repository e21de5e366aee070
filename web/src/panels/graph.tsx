import type { ReactElement } from 'react';
import type { Moment, RoutineMoment } from '../run/moment';
import { hasRoutine } from '../run/moment';
import { spansOf } from '../run/spans';
import { seek } from '../state/player';
import { selectorOf } from '../state/view';
import { GraphWithFormula } from '../views/graph/Graph';
import type { PanelSpec } from './layout';

/** Goes to a routine's next run, or else its first. */
function RoutineSeeker({ moment: { report, routine, frame } }: { moment: RoutineMoment }): ReactElement {
  const { routines } = report.program;
  const go = (index: number): void => {
    const runs = spansOf(report).filter((span) => span.routine === index);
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
        <option key={id} value={index} disabled={!spansOf(report).some((span) => span.routine === index)}>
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
