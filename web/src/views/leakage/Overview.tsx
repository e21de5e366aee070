// The whole run's toggles, under the timeline.

import { type ReactElement, useMemo } from 'react';
import type { Report } from '../../../wasm/core';
import { envelope, skyline, useRecorder, useRecording } from '../../state/recording';
import { useView } from '../../state/store';
import { useSize } from '../../ui/size';
import './leakage.css';

export default function Lane({ report }: { report: Report }): ReactElement {
  const reading = useView('leakage') === 'key';
  useRecorder(reading);
  const { toggles, readings } = useRecording();
  const [measure, size] = useSize();
  const columns = Math.round(size?.width ?? 0);
  const bands = useMemo(
    () => (toggles ? envelope(toggles, 0, toggles.length, columns) : []),
    [toggles, columns],
  );
  const most = Math.max(1, ...bands.map(([, high]) => high));
  const best = reading ? readings?.toSorted((a, b) => b.right - a.right)[0] : undefined;
  const scale = columns / (report.last + 1);
  return (
    <div
      ref={measure}
      className="lane"
      title="Register bits toggled in each cycle: a model, not a measurement"
    >
      <svg
        className="leakage"
        viewBox={`0 ${-most} ${columns || 1} ${most * 1.2}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path className="most" d={skyline(bands.map(([, high]) => high))} />
        <path className="least" d={skyline(bands.map(([low]) => low))} />
        {best?.guess.digits.map(({ value, start, end }, position) => (
          <rect
            key={String(position)}
            className={value === (report.digits[position]?.value ?? 0) ? 'right' : 'wrong'}
            x={start * scale}
            y={most * 0.04}
            width={(end - start) * scale}
            height={most * 0.16}
          />
        ))}
      </svg>
    </div>
  );
}
