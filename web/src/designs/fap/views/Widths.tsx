// Why one width of the τNAF wins: each further one doubles the table, and saves fewer additions than the one before.

import { max, min, sum } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import { count } from '../../../../shared/format';
import type { Breakdown, Phase } from '../../../../wasm/core';
import { classes } from '../../../ui/classes';
import type { Size } from '../../../ui/size';
import { pressable } from '../../../views/pressing';
import { Svg, translate } from '../../../views/Svg';
import type { Scale } from '../../../views/Ticks';

export const WIDTHS = [2, 3, 4, 5, 6];

const MARGIN = { left: 52, right: 50, top: 24, bottom: 20 };
/** The parts of a bar. Whatever is neither the table nor the loop hardly depends on the width. */
const PARTS = [
  { name: 'table', left: 0, phase: 'table', holds: (phase: Phase) => phase === 'table' },
  { name: 'additions', left: 60, phase: 'loop', holds: (phase: Phase) => phase === 'loop' },
  {
    name: 'the rest',
    left: 146,
    phase: 'affine',
    holds: (phase: Phase) => phase !== 'table' && phase !== 'loop',
  },
];

export interface WidthSample {
  width: number;
  /** None if the hardware cannot have this width. */
  breakdown?: Breakdown;
}

function cyclesOf({ phases }: Breakdown, holds: (phase: Phase) => boolean = () => true): number {
  return sum(phases, ([phase, cycles]) => (holds(phase) ? cycles : 0));
}

function Bar({ breakdown, x, height }: { breakdown: Breakdown; x: Scale; height: number }): ReactElement[] {
  const lengths = PARTS.map(({ holds }) => cyclesOf(breakdown, holds));
  return PARTS.map(({ name, phase }, index) => (
    <rect
      key={name}
      x={x(sum(lengths.slice(0, index)))}
      width={Math.max(x(lengths[index] ?? 0) - x(0) - 1, 0)}
      height={height}
      style={{ fill: `var(--phase-${phase})` }}
    >
      <title>{`${name}: ${count(Math.round(lengths[index] ?? 0))} cycles`}</title>
    </rect>
  ));
}

/** What a width costs and what it buys. */
function caption({ width, breakdown }: WidthSample): string {
  if (!breakdown) return 'too large a table for this formula set';
  const points = width === 2 ? 'no table' : `${2 ** (width - 2)} points`;
  return `${points}, ${breakdown.weight.toFixed(1)} nonzero digits`;
}

interface Props {
  /** Those that are known so far. */
  samples: WidthSample[];
  scalars: number;
  chosen: number;
  size: Size;
  onChoose: (width: number) => void;
}

export function Widths({ samples, scalars, chosen, size, onChoose }: Props): ReactElement {
  const done = samples.length === WIDTHS.length;
  const totals = samples.map(({ breakdown }) => breakdown && cyclesOf(breakdown));
  const x = scaleLinear([0, max(totals, (total) => total) ?? 1], [MARGIN.left, size.width - MARGIN.right]);
  const pitch = Math.min((size.height - MARGIN.top - MARGIN.bottom) / WIDTHS.length, 84);
  const barHeight = Math.max(pitch - 22, 6) * 0.8;
  const middle = 17 + barHeight / 2 + 4;
  return (
    <Svg
      className="widths"
      title="Mean cycles for each width of the τNAF"
      size={size}
      aria-busy={!done}
      fontSize={11.5}
    >
      {PARTS.map(({ name, phase, left }) => (
        <g key={name} transform={translate(MARGIN.left + left, 15)}>
          <rect y={-9} width={10} height={10} style={{ fill: `var(--phase-${phase})` }} />
          <text x={14}>{name}</text>
        </g>
      ))}
      {samples.map((sample, row) => {
        const { width, breakdown } = sample;
        const total = totals[row];
        const wins = done && total === min(totals, (other) => other);
        return (
          <g
            key={width}
            className={classes('lane', width === chosen && 'followed')}
            transform={translate(0, MARGIN.top + row * pitch)}
            {...pressable(`Use width ${width}`, width === chosen, () => onChoose(width))}
          >
            <rect className="band" x={4} y={1} width={size.width - 8} height={pitch - 2} rx={5} />
            <text x={10} y={middle} fontWeight={600}>{`w = ${width}`}</text>
            <text className="muted" x={MARGIN.left} y={14} fontSize={11}>
              {wins ? `${caption(sample)}: the fastest` : caption(sample)}
            </text>
            {breakdown && total !== undefined && (
              <>
                <g transform={translate(0, 18)}>
                  <Bar breakdown={breakdown} x={x} height={barHeight} />
                </g>
                <text x={x(total) + 4} y={middle} fontWeight={wins ? 700 : 400} data-total={width}>
                  {count(Math.round(total))}
                </text>
              </>
            )}
          </g>
        );
      })}
      <text
        className="muted"
        x={size.width / 2}
        y={MARGIN.top + WIDTHS.length * pitch + 14}
        fontSize={11}
        textAnchor="middle"
      >
        {done ? `simulated cycles: mean of ${scalars} scalars` : 'sampling…'}
      </text>
    </Svg>
  );
}
