// The whole run, coloured by phase, with a mark at each point operation. The cursor moves without React.

import { scaleLinear } from 'd3-scale';
import type { PointerEvent, ReactElement } from 'react';
import { useEffect, useRef } from 'react';
import { count } from '../../../shared/format';
import { clamp } from '../../../shared/numbers';
import type { Breakpoint, Report } from '../../../wasm/core';
import { curveStretches, spanEnd, spanIndexAt, spansOf } from '../../run/spans';
import type { Size } from '../../ui/size';
import { useSize } from '../../ui/size';
import './timeline.css';

/** A span narrower than this gets no mark. */
const NARROWEST_MARKED = 2.5;

function paint(canvas: HTMLCanvasElement, report: Report, { width, height }: Size): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  context.scale(devicePixelRatio, devicePixelRatio);

  const style = getComputedStyle(canvas);
  const x = scaleLinear([0, report.last + 1], [0, width]);
  const parts = spansOf(report).map(({ start, phase }, index) => ({
    phase,
    left: x(start),
    extent: x(spanEnd(report, index)) - x(start),
  }));
  let painting = '';
  for (const { phase, left, extent } of parts) {
    if (phase !== painting) context.fillStyle = style.getPropertyValue(`--phase-${phase}`);
    painting = phase;
    context.fillRect(left, 0, extent + 0.5, height);
  }
  context.fillStyle = style.getPropertyValue('--panel');
  for (const { left, extent } of parts) {
    if (extent > NARROWEST_MARKED && left > 0) context.fillRect(left - 0.4, 0, 0.8, height);
  }
}

interface Props {
  report: Report;
  breakpoints: Breakpoint[];
  /** A canvas does not follow the style sheet, so it is painted again when this changes. */
  theme: string;
  /** Calls `show` with the cursor's cycle, now and when it moves. Returns how to stop. */
  watchCursor: (show: (cycle: number) => void) => () => void;
  onSeek: (cycle: number) => void;
}

export function RunBar({ report, breakpoints, theme, watchCursor, onSeek }: Props): ReactElement {
  const [measure, size] = useSize();
  const canvas = useRef<HTMLCanvasElement>(null);
  const slider = useRef<HTMLDivElement>(null);
  const cycles = report.last + 1;
  const leftOf = (cycle: number): string => `${((cycle + 0.5) / cycles) * 100}%`;

  useEffect(() => {
    if (canvas.current && size && theme) paint(canvas.current, report, size);
  }, [report, size, theme]);
  useEffect(() =>
    watchCursor((cycle) => {
      slider.current?.style.setProperty('--cursor', leftOf(cycle));
      slider.current?.setAttribute('aria-valuenow', String(cycle));
    }),
  );

  const point = ({ currentTarget: bar, clientX, pointerId, type }: PointerEvent<HTMLDivElement>): void => {
    const { left, width } = bar.getBoundingClientRect();
    const cycle = clamp(Math.floor(((clientX - left) / width) * cycles), 0, report.last);
    const span = spansOf(report)[spanIndexAt(report, cycle)];
    bar.title = `Cycle ${count(cycle)}: ${span?.label}`;
    if (type === 'pointerdown') bar.setPointerCapture(pointerId);
    if (bar.hasPointerCapture(pointerId)) onSeek(cycle);
  };
  const stops = breakpoints.filter((stop) => stop.kind === 'cycle').filter(({ cycle }) => cycle < cycles);
  return (
    <div
      ref={slider}
      className="run"
      role="slider"
      tabIndex={0}
      aria-label="The whole run"
      aria-valuemin={0}
      aria-valuemax={report.last}
      aria-valuenow={0}
      onPointerDown={point}
      onPointerMove={point}
    >
      <div ref={measure}>
        <canvas ref={canvas} />
      </div>
      {curveStretches(report).map(({ curve, from, to }) => (
        <span
          key={from}
          className="curve-stretch"
          style={{ left: `${(from / cycles) * 100}%`, width: `${((to - from) / cycles) * 100}%` }}
        >
          <b>{curve}</b>
        </span>
      ))}
      {stops.map(({ cycle }) => (
        <i key={cycle} style={{ left: leftOf(cycle) }} />
      ))}
    </div>
  );
}
