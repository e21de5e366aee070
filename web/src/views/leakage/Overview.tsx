// The whole run's toggles, to stand under the timeline.

import type { ReactElement } from 'react';
import { useMemo } from 'react';
import type { Reading, Report } from '../../../wasm/core';
import { bandsOf, peakOf, Skyline } from './Skyline';

interface Props {
  report: Report;
  toggles: Uint16Array | undefined;
  /** The best of these marks where it read right and wrong. */
  readings: Reading[];
  width: number;
}

export function LeakageOverview({ report, toggles, readings, width }: Props): ReactElement {
  const columns = Math.round(width);
  const bands = useMemo(
    () => (toggles ? bandsOf(toggles, 0, toggles.length, columns) : []),
    [toggles, columns],
  );
  const peak = peakOf(bands);
  const [best] = readings.toSorted((a, b) => b.right - a.right);
  const perCycle = columns / (report.last + 1);
  return (
    <svg
      className="leakage"
      viewBox={`0 ${-peak} ${columns || 1} ${peak * 1.2}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <Skyline bands={bands} />
      {best?.guess.digits.map(({ value, start, end }, position) => (
        <rect
          key={String(position)}
          className={value === (report.digits[position]?.value ?? 0) ? 'right' : 'wrong'}
          x={start * perCycle}
          y={peak * 0.04}
          width={(end - start) * perCycle}
          height={peak * 0.16}
        />
      ))}
    </svg>
  );
}
