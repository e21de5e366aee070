// The critical path as a bar of circuits, as long as their LUT delays, with the pipeline registers that cut it.

import type { ReactElement } from 'react';
import type { PathView } from '../../../../wasm/core';
import type { Size } from '../../../ui/size';
import { classes, FitText, textWidth } from '../../../views/marks';

const MARGIN = 10;

export function Cuts({
  path: { circuits, stages },
  size: { width, height },
}: {
  path: PathView;
  size: Size;
}): ReactElement {
  const before = (index: number): number =>
    circuits.slice(0, index).reduce((sum, [, delay]) => sum + delay, 0);
  const total = before(circuits.length);
  const x = (delay: number): number => MARGIN + (delay / total) * (width - 2 * MARGIN);
  const bar = Math.max(26, Math.min(height - 28, 90));
  const font = Math.min(15, Math.max(10.5, bar / 4));
  const top = Math.max(4, (height - bar - font - 8) / 2);
  const slowest = Math.max(...stages.map(([, delay]) => delay));
  return (
    <svg
      className="cuts"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      textAnchor="middle"
    >
      <title>The critical path and its cuts</title>
      {circuits.map(([name, delay, tone], index) => {
        const left = x(before(index));
        const room = x(delay) - MARGIN;
        return (
          <g key={name} className={`operation done tone-${tone}`} transform={`translate(${left} ${top})`}>
            <title>{`${name}: ${delay}`}</title>
            <rect className="body" width={room} height={bar} />
          </g>
        );
      })}
      {stages.map(([from, delay], index) => {
        const room = x(stages[index + 1]?.[0] ?? total) - x(from);
        const texts = [
          `stage ${index + 1}: ${delay} ${delay === 1 ? 'LUT' : 'LUTs'}`,
          `${index + 1}: ${delay}`,
        ];
        return (
          <g
            key={String(index)}
            className={classes('stage', delay === slowest && 'slowest')}
            style={{ transform: `translate(${x(from)}px, ${top}px)` }}
          >
            {index > 0 && (
              <path className="cut" d={`M-4 -4h8l-4 7zM-4 ${bar + 4}h8l-4 -7zM0 0V${bar + font + 6}`} />
            )}
            <text x={room / 2} y={bar + font + 4} fontSize={font}>
              {texts.find((text) => textWidth(text, font, true) + 6 < room) ?? delay}
            </text>
          </g>
        );
      })}
      {circuits.map(([name, delay, tone], index) => {
        const room = x(delay) - MARGIN;
        return (
          <g
            key={name}
            className={`label inert tone-${tone}`}
            transform={`translate(${x(before(index))} ${top})`}
          >
            <FitText text={name} size={font} room={room - 5} x={room / 2} y={bar / 2 - 2} />
            <text className="muted" x={room / 2} y={bar / 2 + font} fontSize={font}>
              {delay}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
