// Speed-up against the number of processors, as in Fig. 9 of the paper, but from the simulated machine.

import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import type { ReactElement, ReactNode } from 'react';
import { count } from '../../../../shared/format';
import type { Config, FapDetails, Summary } from '../../../../wasm/core';
import { classes } from '../../../ui/classes';
import type { Size } from '../../../ui/size';
import { Svg, translate } from '../../../views/Svg';
import type { Scale } from '../../../views/Ticks';
import { Ticks } from '../../../views/Ticks';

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

export const PROCESSOR_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8];

export interface Samples {
  /** For each split, the mean cycles for a result with 1, 2 … processors, as far as they are known. */
  series: Record<string, number[]>;
  /** How many scalars each mean covers. */
  scalars: number;
}

function speedUpsOf(means: number[]): number[] {
  return means.map((mean) => (means[0] ?? mean) / mean);
}

function methodOf({ config }: Summary, { scalars }: Samples): string {
  if (config.split === 'independent') return `throughput over about ${scalars} jobs`;
  return scalars === 1 ? 'the same for every k' : `mean of ${scalars} scalars`;
}

function KeyEntry({ row, name, children }: { row: number; name: string; children: ReactNode }): ReactElement {
  return (
    <g transform={translate(MARGIN.left + 12, MARGIN.top + 10 + 14 * row)}>
      {children}
      <text className="key" x={9} y={3.5}>
        {name}
      </text>
    </g>
  );
}

interface TrendProps {
  split: string;
  means: number[];
  /** The configuration that runs, whose point is marked. */
  config: Config;
  x: Scale;
  y: Scale;
}

function Trend({ split, means, config, x, y }: TrendProps): ReactElement {
  const points = speedUpsOf(means).map((speedUp, index) => ({
    processors: index + 1,
    speedUp,
    cycles: Math.round(means[index] ?? 0),
  }));
  const path = line()(points.map(({ processors, speedUp }) => [x(processors), y(speedUp)]));
  return (
    <>
      <path className="trend" d={path ?? ''} />
      {points.map(({ processors, speedUp, cycles }) => {
        const current = split === config.split && processors === config.processors;
        return (
          <g
            key={processors}
            className={classes(current && 'current')}
            transform={translate(x(processors), y(speedUp))}
          >
            <title>{`${split}, φ = ${processors}: ${speedUp.toFixed(2)}×, ${count(cycles)} cycles`}</title>
            <Marker split={split} radius={current ? 5.5 : 3} />
          </g>
        );
      })}
    </>
  );
}

interface Props {
  summary: Summary;
  samples: Samples;
  estimate: FapDetails['estimate'];
  size: Size;
}

export function SpeedUp({ summary, samples, estimate, size }: Props): ReactElement {
  const { width, height } = size;
  const series = Object.entries(samples.series);
  const done = series.length > 0 && series.every(([, means]) => means.length === PROCESSOR_COUNTS.length);
  const [estimateName, estimated = []] = estimate ?? [];

  // The axis starts as high as such a curve usually gets, so that it seldom grows while the samples come in.
  const isToy = summary.scalar.length <= 8;
  const top = Math.ceil(Math.max(isToy ? 2 : 5, ...series.flatMap(([, means]) => speedUpsOf(means))));
  const right = width - MARGIN.right;
  const x = scaleLinear([1, PROCESSOR_COUNTS.length], [MARGIN.left + 6, right]);
  const y = scaleLinear([1, top], [height - MARGIN.bottom - 5, MARGIN.top]);
  return (
    <Svg
      className="speed-up"
      title="Speed-up against the number of processors"
      size={size}
      aria-busy={!done}
      fontSize={11}
    >
      <Ticks
        side="left"
        at={MARGIN.left}
        scale={y}
        values={y.ticks(top - 1)}
        format={(tick) => `${tick}×`}
        gap={3}
        grid={right - MARGIN.left}
      />
      <Ticks side="bottom" at={y(1)} scale={x} values={PROCESSOR_COUNTS} format={String} gap={7.5} />
      <text className="muted" x={width / 2} y={height - 17} textAnchor="middle">
        processors φ
      </text>
      <text className="muted" x={width / 2} y={height - 4} textAnchor="middle">
        {done ? `simulated: ${methodOf(summary, samples)}` : 'sampling…'}
      </text>
      {estimated.map(([processors, speedUp]) => (
        <path
          key={processors}
          className="estimate"
          d={CROSS}
          transform={translate(x(processors), y(speedUp))}
        />
      ))}
      {series.map(([split, means], row) => (
        <g key={split} className={TONES[split]} data-series={split}>
          <Trend split={split} means={means} config={summary.config} x={x} y={y} />
          <KeyEntry row={row} name={split}>
            <Marker split={split} radius={3} />
          </KeyEntry>
        </g>
      ))}
      {estimate && (
        <KeyEntry row={series.length} name={`${estimateName}, estimated`}>
          <path className="estimate" d={CROSS} />
        </KeyEntry>
      )}
    </Svg>
  );
}
