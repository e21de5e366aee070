// The whole run, coloured by phase, with a mark at each point operation. The cursor moves without React.

import { scaleLinear } from 'd3-scale';
import { lazy, type PointerEvent, type ReactElement, Suspense, useEffect, useRef } from 'react';
import { count } from '../../../shared/format';
import type { Report } from '../../../wasm/core';
import { showsLeakage } from '../../panels/leakage';
import { SaveButton } from '../../panels/saving/SaveButton';
import { PHASES, phaseTotals, spanEnd, spanIndexAt, spansOf } from '../../run/spans';
import { seek } from '../../state/player';
import { type Store, useStore, useView } from '../../state/store';
import { useTheme } from '../../state/theme';
import { type Size, useSize } from '../../ui/size';
import './timeline.css';

const Lane = lazy(() => import('../leakage/Overview'));

const TimelineFigure = lazy(() => import('./TimelineFigure'));

function paint(canvas: HTMLCanvasElement, report: Report, { width, height }: Size): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  context.scale(devicePixelRatio, devicePixelRatio);
  const style = getComputedStyle(canvas);
  const x = scaleLinear([0, report.last + 1], [0, width]);
  const parts = spansOf(report).map((span, index) => ({
    span,
    left: x(span.start),
    extent: x(spanEnd(report, index)) - x(span.start),
  }));
  let phase = '';
  for (const { span, left, extent } of parts) {
    if (span.phase !== phase) context.fillStyle = style.getPropertyValue(`--phase-${span.phase}`);
    phase = span.phase;
    context.fillRect(left, 0, extent + 0.5, height);
  }
  context.fillStyle = style.getPropertyValue('--panel');
  for (const { left, extent } of parts)
    if (extent > 2.5 && left > 0) context.fillRect(left - 0.4, 0, 0.8, height);
}

export function Timeline({ report }: { report: Report }): ReactElement {
  const [measure, size] = useSize();
  const canvas = useRef<HTMLCanvasElement>(null);
  const slider = useRef<HTMLDivElement>(null);
  const theme = useTheme();
  const breakpoints = useView('breakpoints') ?? [];
  const leaking = useStore(showsLeakage);
  const cycles = report.last;
  const share = (cycle: number): string => `${((cycle + 0.5) / (cycles + 1)) * 100}%`;

  useEffect(() => {
    if (canvas.current && size && theme) paint(canvas.current, report, size);
  }, [report, size, theme]);
  useEffect(() => {
    const follow = ({ frame }: Store): void => {
      slider.current?.style.setProperty('--cursor', share(frame?.cycle ?? 0));
      slider.current?.setAttribute('aria-valuenow', String(frame?.cycle ?? 0));
    };
    follow(useStore.getState());
    return useStore.subscribe(follow);
  });

  const point = (event: PointerEvent<HTMLDivElement>): void => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const cycle = Math.max(0, Math.min(cycles, Math.floor(((event.clientX - left) / width) * (cycles + 1))));
    event.currentTarget.title = `Cycle ${count(cycle)}: ${spansOf(report)[spanIndexAt(report, cycle)]?.label}`;
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    if (event.currentTarget.hasPointerCapture(event.pointerId)) seek(cycle);
  };
  return (
    <div className="timeline">
      <div
        ref={slider}
        className="run"
        role="slider"
        tabIndex={0}
        aria-label="The whole run"
        aria-valuemin={0}
        aria-valuemax={cycles}
        aria-valuenow={0}
        onPointerDown={point}
        onPointerMove={point}
      >
        <div ref={measure}>
          <canvas ref={canvas} />
        </div>
        {breakpoints.map(
          (stop) =>
            stop.kind === 'cycle' &&
            stop.cycle <= cycles && <i key={stop.cycle} style={{ left: share(stop.cycle) }} />,
        )}
      </div>
      <Suspense>{leaking && <Lane report={report} />}</Suspense>
      <ul className="legend">
        {phaseTotals(report).map(([phase, total]) => (
          <li key={phase}>
            <i style={{ background: `var(--phase-${phase})` }} />
            {PHASES[phase]} <span className="muted">{count(total)}</span>
          </li>
        ))}
        <li className="saving">
          <SaveButton title="Timeline">
            <Suspense>
              <TimelineFigure report={report} />
            </Suspense>
          </SaveButton>
        </li>
      </ul>
    </div>
  );
}
