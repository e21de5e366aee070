// How many keys took how many cycles.

import { bin, max, sum } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import { count } from '../../../shared/format';
import { clamp } from '../../../shared/numbers';
import type { Times } from '../../../wasm/core';
import type { Size } from '../../ui/size';
import { Svg, translate } from '../Svg';
import { Ticks } from '../Ticks';
import './sidechannel.css';

const MARGIN = { left: 56, right: 24, top: 24, bottom: 38 };
const MOST_BARS = 120;

export function Histogram({ times: { counts, own }, size }: { times: Times; size: Size }): ReactElement {
  const right = size.width - MARGIN.right;
  const bottom = size.height - MARGIN.bottom;
  const least = Math.min(own, counts[0]?.[0] ?? own);
  const most = Math.max(own, counts.at(-1)?.[0] ?? own);
  // A bar is a whole number of cycles wide. Otherwise some would gather more values than their neighbours.
  const step = Math.ceil((most + 1 - least) / Math.min(MOST_BARS, size.width / 6));
  const margin = Math.max(2 * step, Math.ceil((12 - (most - least)) / 2));
  const x = scaleLinear([least - margin, most + margin], [MARGIN.left, right]);

  const starts = Array.from(
    { length: Math.floor((most - least) / step) + 1 },
    (_, index) => least + index * step,
  );
  const binned = bin<[number, number], number>()
    .value(([cycles]) => cycles)
    .domain([least, most + 1])
    .thresholds(starts)(counts);
  const bars = binned.map((members) => ({
    start: members.x0 ?? least,
    keys: sum(members, ([, keys]) => keys),
  }));
  const y = scaleLinear([0, 1.05 * (max(bars, ({ keys }) => keys) ?? 1)], [bottom, MARGIN.top]);

  return (
    <Svg
      className="plot histogram"
      title="Keys by their cycles"
      size={size}
      fontSize={11}
      textAnchor="middle"
    >
      <Ticks
        side="left"
        at={MARGIN.left}
        scale={y}
        values={y.ticks(5).filter(Number.isInteger)}
        format={count}
        gap={5}
        grid={right - MARGIN.left}
      />
      <Ticks
        side="bottom"
        at={bottom}
        scale={x}
        values={x.ticks((right - MARGIN.left) / 90).filter(Number.isInteger)}
        format={count}
        gap={6}
      />
      <text x={(MARGIN.left + right) / 2} y={size.height - 4}>
        Cycles
      </text>
      <text transform={`${translate(11, bottom / 2)} rotate(-90)`}>Keys</text>
      {bars
        .filter(({ keys }) => keys > 0)
        .map(({ start, keys }) => (
          <rect
            key={start}
            className="within"
            x={x(start - 0.5)}
            y={y(keys)}
            width={Math.max(1, x(step) - x(0) - 1)}
            height={bottom - y(keys)}
          >
            <title>{`${step > 1 ? `${count(start)} to ${count(start + step - 1)}` : count(start)} cycles: ${count(keys)}`}</title>
          </rect>
        ))}
      <path className="cursor" d={`M${x(own)} ${MARGIN.top - 6}V${bottom}`} />
      <text className="callout" x={clamp(x(own), MARGIN.left + 50, right - 50)} y={MARGIN.top - 10}>
        Your key: {count(own)}
      </text>
    </Svg>
  );
}
