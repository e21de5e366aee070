// The table of points that the digits name: how each is made, whether it is there yet, and which one is being added.

import type { ReactElement } from 'react';
import type { TablePoint } from '../../../../wasm/core';
import type { Moment } from '../../../run/moment';
import { spansOf } from '../../../run/spans';
import { readSignal, shortHex } from '../../../run/values';
import { classes } from '../../../ui/classes';

/** The size of the digit whose point is being added; 0 if none is. */
function digitInUse({ report, span, routine }: Moment): number {
  const adds = span.digits && routine?.id !== 'frobenius';
  const isFirstJob = span.start < (report.jobs[0]?.start ?? 0) + (report.jobs[0]?.cycles ?? 0);
  const digit = adds && isFirstJob && report.digits[span.digits?.[0] ?? 0];
  return digit && digit.lane === report.lane ? Math.abs(digit.value) : 0;
}

interface Props {
  moment: Moment;
  points: TablePoint[];
  wide: boolean;
}

export function PointTable({ moment, points, wide }: Props): ReactElement {
  const { report, frame, basis } = moment;
  const building = spansOf(report).findLast(({ phase, start }) => phase === 'table' && start <= frame.cycle);
  const inUse = digitInUse(moment);

  const content = ({ words: [word], ready }: TablePoint): string => {
    if (word === undefined) return '';
    if (!building || frame.cycle < building.start + ready) return 'not yet';
    // Once the loop is over, its words are put to other uses.
    if (!['table', 'conversion', 'loop'].includes(moment.span.phase)) return 'done with';
    const { hex } = readSignal(report, frame, `fap[${report.lane}].ram.mem[${word}]`, basis) ?? {};
    return wide ? (hex ?? '') : shortHex(hex ?? '', 9);
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable from the keyboard.
    <div className="scroller" tabIndex={0}>
      <table className="data point-table">
        <thead>
          <tr>
            <th>Digit</th>
            <th>Stands for</th>
            <th>Its point</th>
            {wide && <th title="The sums of one round share an inversion">Round</th>}
            {wide && <th title="How often this scalar has the digit">Uses</th>}
            <th>x</th>
          </tr>
        </thead>
        <tbody>
          {points.map((point) => (
            <tr
              key={point.digit}
              className={classes(point.digit === inUse && 'current')}
              aria-current={point.digit === inUse}
            >
              <th>±{point.digit}</th>
              <td>{point.alpha}</td>
              <td>{point.digit === 1 ? point.name : `${point.name} = ${point.recipe}`}</td>
              {wide && <td>{point.round}</td>}
              {wide && <td>{report.digits.filter(({ value }) => Math.abs(value) === point.digit).length}</td>}
              <td className="mono">{content(point)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
