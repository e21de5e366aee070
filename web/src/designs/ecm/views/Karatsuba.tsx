// The multiplier as a tree that opens and closes again, with the instruction that is in each stage of it.

import { range } from 'd3-array';
import type { ReactElement } from 'react';
import { clamp } from '../../../../shared/numbers';
import type { Scene, Tier } from '../../../../wasm/core';
import { classes } from '../../../ui/classes';
import type { Size } from '../../../ui/size';
import { FitText } from '../../../views/FitText';
import { Svg } from '../../../views/Svg';

/** More nodes than this are drawn as one bar. */
const MOST_NODES = 243;
/** More edges than this are left out. */
const MOST_EDGES = 81;

interface Props {
  tiers: Tier[];
  scene: Scene;
  size: Size;
}

export function Karatsuba({ tiers, scene, size }: Props): ReactElement {
  const { width, height } = size;
  const pitch = (height - 4) / tiers.length;
  const font = clamp(pitch * 0.4, 11, 14);
  const left = font * 6;
  const right = width - font * 7.8;
  const thick = Math.min(pitch * 0.4, 18);
  const widest = Math.max(...tiers.map(({ nodes, bits }) => nodes * bits));
  const y = (row: number): number => 2 + (row + 0.5) * pitch;
  const x = (node: number, nodes: number): number => left + ((node + 0.5) / nodes) * (right - left);
  const hasNames = pitch > 2.1 * font;
  const stages = [...new Set(tiers.map(({ stage }) => stage))];

  const boxes = ({ nodes, bits }: Tier, row: number): string => {
    const shown = nodes > MOST_NODES ? 1 : nodes;
    const length = ((0.86 * (right - left)) / shown) * ((nodes * bits) / widest);
    const box = (node: number): string =>
      `M${x(node, shown) - length / 2} ${y(row) - thick / 2}h${length}v${thick}h${-length}z`;
    return range(shown).map(box).join('');
  };
  const edges = ({ nodes }: Tier, row: number): string => {
    const above = tiers[row - 1]?.nodes ?? 0;
    const many = Math.max(above, nodes);
    if (above === 0 || many > MOST_EDGES) return '';
    // Each node of the wider tier has an edge to its share of the narrower.
    const edge = (node: number): string => {
      const end = (count: number): number => x(Math.floor((node * count) / many), count);
      return `M${end(above)} ${y(row - 1) + thick / 2}L${end(nodes)} ${y(row) - thick / 2}`;
    };
    return range(many).map(edge).join('');
  };

  return (
    <Svg
      className="karatsuba"
      title="The Karatsuba tree: each level's nodes, as long as their bits"
      size={size}
      fontSize={font}
    >
      {stages.map((stage) => {
        const first = tiers.findIndex((tier) => tier.stage === stage);
        const last = tiers.findLastIndex((tier) => tier.stage === stage);
        const top = y(first) - pitch / 2;
        const bottom = y(last) + pitch / 2;
        const instruction = scene.parts[`flow${stage}`]?.notes[0];
        return (
          <g key={stage} className={classes('tone-multiplier band', instruction !== undefined && 'active')}>
            <rect x={4} y={top} width={width - 8} height={bottom - top} />
            {stage > 1 && <line className="cut" x1={4} x2={width - 4} y1={top} y2={top} />}
            <text className="muted" x={8} y={(top + bottom) / 2 - 2}>
              stage {stage}
            </text>
            <text x={8} y={(top + bottom) / 2 + font - 1} fontWeight={600}>
              {instruction ?? 'empty'}
            </text>
          </g>
        );
      })}
      {tiers.map((tier, row) => (
        <g key={String(row)} className="tone-multiplier tier">
          <path className="edges" d={edges(tier, row)} />
          <path className="bits" d={boxes(tier, row)} />
          {hasNames && (
            <text className="muted" x={width - 8} y={y(row) - 2} textAnchor="end">
              {tier.name}
            </text>
          )}
          <FitText
            text={`${tier.nodes} × ${tier.bits} bits`}
            size={font}
            room={width - right - 4}
            x={width - 8}
            y={y(row) + (hasNames ? font - 1 : font / 3)}
            textAnchor="end"
          />
        </g>
      ))}
    </Svg>
  );
}
