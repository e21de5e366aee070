// The timeline as a figure to save. On screen it is a canvas.

import { scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import { count } from '../../../shared/format';
import type { Report } from '../../../wasm/core';
import { curveStretches, PHASES, phaseTotals, spanEnd, spansOf } from '../../run/spans';
import { FitText } from '../FitText';
import { translate } from '../Svg';
import { Ticks } from '../Ticks';

const WIDTH = 900;

export function TimelineFigure({ report }: { report: Report }): ReactElement {
  const x = scaleLinear([0, report.last + 1], [12, WIDTH - 12]);
  const ticks = x.ticks(8).filter((tick) => x(tick) < WIDTH - 40);
  const label = (tick: number): string => (tick === 0 ? 'cycle 0' : count(tick));
  const totals = phaseTotals(report);
  const pitch = Math.min(148, (WIDTH - 12) / totals.length);
  return (
    <svg viewBox={`0 0 ${WIDTH} 100`} fontSize={13}>
      <title>The whole run, by phase</title>
      {spansOf(report).map(({ start, phase }, index) => {
        const width = x(spanEnd(report, index)) - x(start);
        // A wide span leaves a gap as its mark, and narrow ones overlap so that no seam shows.
        return (
          <rect
            key={String(index)}
            x={x(start)}
            y={26}
            width={width + (width > 2.5 ? -0.7 : 0.4)}
            height={38}
            style={{ fill: `var(--phase-${phase})` }}
          />
        );
      })}
      {curveStretches(report).map(({ curve, from, to }) => (
        <g key={from} transform={translate(x(from), 26)}>
          {from > 0 && <rect width={3} height={38} style={{ fill: 'var(--phase-reload)' }} />}
          <FitText text={curve} size={13} room={x(to) - x(from) - 12} x={10} y={24} />
        </g>
      ))}
      <Ticks side="top" at={26} scale={x} values={ticks} format={label} gap={7} flush />
      {totals.map(([phase, total], index) => (
        <g key={phase} transform={translate(12 + index * pitch, 86)}>
          <rect y={-10} width={10} height={10} style={{ fill: `var(--phase-${phase})` }} />
          <text x={14} fontSize={pitch < 148 ? 11 : undefined}>{`${PHASES[phase]} ${count(total)}`}</text>
        </g>
      ))}
    </svg>
  );
}
