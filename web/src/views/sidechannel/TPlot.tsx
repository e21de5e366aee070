// Welch's t in each cycle, over the phases of the run. Where cycles share a column, it shows their least and their most.

import { greatest, range } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { MouseEvent, ReactElement } from 'react';
import { count, figure } from '../../../shared/format';
import { clamp } from '../../../shared/numbers';
import type { Report } from '../../../wasm/core';
import { PHASES, spanEnd, spansOf } from '../../run/spans';
import type { Size } from '../../ui/size';
import { bandsOf } from '../leakage/Skyline';
import { Svg, translate } from '../Svg';
import { type Scale, Ticks } from '../Ticks';
import './sidechannel.css';

const MARGIN = { left: 48, right: 30, top: 20, bottom: 46 };
/** A click takes the highest peak within so many pixels. */
const REACH = 5;

interface Props {
  /** The t of each cycle, from `first` on. */
  statistics: Float64Array;
  first: number;
  threshold: number;
  /** The run whose phases lie below it. */
  report: Report | undefined;
  chosen: number | undefined;
  size: Size;
  onPick: (cycle: number) => void;
}

function Phases({ report, x, y }: { report: Report; x: Scale; y: number }): ReactElement {
  const [first = 0, end = 0] = x.domain();
  const spans = spansOf(report).map((span, index) => ({
    span,
    from: Math.max(span.start, first),
    to: Math.min(spanEnd(report, index), end),
  }));
  return (
    <g>
      {spans
        .filter(({ from, to }) => from < to)
        .map(({ span, from, to }) => {
          const width = x(to) - x(from);
          return (
            <rect
              key={from}
              x={x(from)}
              y={y}
              width={width > 3 ? width - 1 : width}
              height={9}
              style={{ fill: `var(--phase-${span.phase})` }}
            >
              <title>{`${PHASES[span.phase]}: ${span.label}`}</title>
            </rect>
          );
        })}
    </g>
  );
}

export function TPlot({ statistics, first, threshold, report, chosen, size, onPick }: Props): ReactElement {
  const right = size.width - MARGIN.right;
  const bottom = size.height - MARGIN.bottom;
  const cycles = statistics.length;
  const columns = clamp(Math.floor(right - MARGIN.left), 1, cycles);
  const bands = bandsOf(statistics, 0, cycles, columns);
  const reach = 1.05 * Math.max(1.4 * threshold, ...bands.map(({ least, most }) => Math.max(-least, most)));
  const x = scaleLinear([first, first + cycles], [MARGIN.left, right]);
  const y = scaleLinear([-reach, reach], [bottom, MARGIN.top]);

  const pitch = (right - MARGIN.left) / columns;
  /** What of each column lies between two values of t. */
  const bars = (low: number, high: number): string =>
    bands
      .map(({ least, most }, column) => {
        const from = y(clamp(Math.min(least, 0), low, high));
        const to = y(clamp(Math.max(most, 0), low, high));
        return from === to
          ? ''
          : `M${(MARGIN.left + column * pitch).toFixed(1)} ${from.toFixed(1)}V${to.toFixed(1)}h${pitch.toFixed(2)}V${from.toFixed(1)}z`;
      })
      .join('');

  const pick = ({ clientX, currentTarget }: MouseEvent): void => {
    const at = clientX - currentTarget.getBoundingClientRect().left;
    const indexAt = (pixel: number): number => clamp(Math.floor(x.invert(pixel)) - first, 0, cycles - 1);
    const near = range(indexAt(at - REACH), indexAt(at + REACH) + 1);
    onPick(first + (greatest(near, (index) => Math.abs(statistics[index] ?? 0)) ?? 0));
  };
  const chosenT = chosen === undefined ? undefined : statistics[chosen - first];
  const chosenX = x((chosen ?? 0) + 0.5);

  return (
    <Svg
      className="plot t-plot"
      title="Welch's t in each cycle"
      size={size}
      fontSize={11}
      textAnchor="middle"
      onClick={pick}
    >
      <Ticks
        side="left"
        at={MARGIN.left}
        scale={y}
        values={y.ticks(5)}
        format={figure}
        gap={5}
        grid={right - MARGIN.left}
      />
      <Ticks
        side="bottom"
        at={bottom + 12}
        scale={x}
        values={x.ticks((right - MARGIN.left) / 90).filter(Number.isInteger)}
        format={count}
        gap={5}
      />
      <text x={(MARGIN.left + right) / 2} y={size.height - 3}>
        Cycle
      </text>
      <text transform={`${translate(11, y(0))} rotate(-90)`}>t</text>
      <path className="within" d={bars(-threshold, threshold)} />
      <path className="beyond" d={bars(threshold, reach) + bars(-reach, -threshold)} />
      <path
        className="threshold"
        d={`M${MARGIN.left} ${y(threshold)}H${right}M${MARGIN.left} ${y(-threshold)}H${right}`}
      />
      <text x={right + 3} y={y(threshold) + 2} textAnchor="start">
        {threshold}
      </text>
      {report && <Phases report={report} x={x} y={bottom + 3} />}
      {chosenT !== undefined && (
        <g className="inert">
          <path className="cursor" d={`M${chosenX} ${MARGIN.top - 4}V${bottom}`} />
          <circle className="peak" cx={chosenX} cy={y(chosenT)} r={4} />
          <text className="callout" x={clamp(chosenX, MARGIN.left + 70, right - 60)} y={MARGIN.top - 8}>
            {`Cycle ${count(chosen ?? 0)}: t = ${chosenT.toFixed(1)}`}
          </text>
        </g>
      )}
    </Svg>
  );
}
