// Speed-up against the number of processors, as in Fig. 9 of the paper, but from the simulated machine.

import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import { memo, type ReactElement } from 'react';
import { count } from '../../../../shared/format';
import type { FapDetails, Summary } from '../../../../wasm/core';
import type { Size } from '../../../ui/size';
import { classes } from '../../../views/marks';
import { COUNTS, useSpeedUps } from '../speedUps';

const MARGIN = { left: 26, right: 14, top: 8, bottom: 42 };
const TONES: Record<string, string> = {
  cyclic: 'tone-multiplier',
  window: 'tone-adder',
  independent: 'tone-multiplier',
};

/** Windows are squares, so that colour is not the only cue. */
function Marker({ split, radius }: { split: string; radius: number }): ReactElement {
  return (
    <rect
      className="marker"
      x={-radius}
      y={-radius}
      width={2 * radius}
      height={2 * radius}
      rx={split === 'window' ? 0 : radius}
    />
  );
}

const CROSS = 'M-3 -3L3 3M-3 3L3 -3';

function Plot({
  summary,
  estimate,
  size: { width, height },
}: {
  summary: Summary;
  estimate: FapDetails['estimate'];
  size: Size;
}): ReactElement {
  const samples = useSpeedUps(summary);
  if (samples?.failure) return <p className="placeholder">{samples.failure}</p>;
  const series = Object.entries(samples?.series ?? {}).map(([split, means]) => ({
    split,
    means,
    ratios: means.map((mean) => (means[0] ?? mean) / mean),
  }));
  const top = Math.ceil(
    Math.max(summary.scalar.length > 8 ? 5 : 2, ...series.flatMap(({ ratios }) => ratios)),
  );
  const x = scaleLinear([1, 8], [MARGIN.left + 6, width - MARGIN.right]);
  const y = scaleLinear([1, top], [height - MARGIN.bottom - 5, MARGIN.top]);
  const done = series.length > 0 && series.every(({ means }) => means.length === COUNTS.length);
  const method =
    summary.config.split === 'independent'
      ? `throughput over about ${samples?.scalars} jobs`
      : samples?.scalars === 1
        ? 'the same for every k'
        : `mean of ${samples?.scalars} scalars`;
  return (
    <svg
      className="speed-up"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      aria-busy={!done}
      fontSize={10.5}
    >
      <title>Speed-up against the number of processors</title>
      {y.ticks(top - 1).map((tick) => (
        <g key={tick} transform={`translate(0 ${y(tick)})`}>
          <line className="axis" x1={MARGIN.left} x2={x(8)} />
          <text className="muted" x={MARGIN.left - 3} y={3.5} textAnchor="end">
            {tick}×
          </text>
        </g>
      ))}
      {COUNTS.map((processors) => (
        <text key={processors} className="muted" x={x(processors)} y={y(1) + 15} textAnchor="middle">
          {processors}
        </text>
      ))}
      <text className="muted" x={width / 2} y={height - 17} textAnchor="middle">
        processors φ
      </text>
      <text className="muted" x={width / 2} y={height - 4} textAnchor="middle">
        {done ? `simulated: ${method}` : 'sampling…'}
      </text>
      {estimate?.[1].map(([processors, ratio]) => (
        <path
          key={processors}
          className="estimate"
          d={CROSS}
          transform={`translate(${x(processors)} ${y(ratio)})`}
        />
      ))}
      {series.map(({ split, means, ratios }, row) => (
        <g key={split} className={TONES[split]} data-series={split}>
          <path className="trend" d={line()(ratios.map((ratio, index) => [x(index + 1), y(ratio)])) ?? ''} />
          {ratios.map((ratio, index) => {
            const current = split === summary.config.split && index + 1 === summary.config.processors;
            return (
              <g
                key={String(index)}
                className={classes(current && 'current')}
                transform={`translate(${x(index + 1)} ${y(ratio)})`}
              >
                <title>{`${split}, φ = ${index + 1}: ${ratio.toFixed(2)}×, ${count(Math.round(means[index] ?? 0))} cycles`}</title>
                <Marker split={split} radius={current ? 5.5 : 3} />
              </g>
            );
          })}
          <g transform={`translate(${MARGIN.left + 12} ${MARGIN.top + 10 + 14 * row})`}>
            <Marker split={split} radius={3} />
            <text className="key" x={9} y={3.5}>
              {split}
            </text>
          </g>
        </g>
      ))}
      {estimate && (
        <g transform={`translate(${MARGIN.left + 12} ${MARGIN.top + 10 + 14 * series.length})`}>
          <path className="estimate" d={CROSS} />
          <text className="key" x={9} y={3.5}>
            {estimate[0]}, estimated
          </text>
        </g>
      )}
    </svg>
  );
}

export const SpeedUp = memo(Plot);
