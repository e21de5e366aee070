// One renderer for every design's datapath: the drawing is fixed, and the scene lights it.

import { line } from 'd3-shape';
import { type CSSProperties, memo, type ReactElement } from 'react';
import type { Block, Part, Wire } from '../../../wasm/core';
import { showFile } from '../../state/actions';
import type { Moment } from '../../state/moment';
import { classes, FitText, pressable, textWidth } from '../marks';
import { ReadoutMark } from './Readout';
import './datapath.css';

const IDLE: Part = { active: false, notes: [] };
const PADDING = 7;

function isSelected({ running, selected }: Moment, { operation }: Part): boolean {
  return running && operation !== undefined && operation === selected;
}

const WireMark = memo(function WireMark({
  wire,
  active,
  selected,
}: {
  wire: Wire;
  active: boolean;
  selected: boolean;
}): ReactElement {
  const [x = 0, y = 0] = wire.points.at(-1) ?? [];
  const [fromX = 0, fromY = 0] = wire.points.at(-2) ?? [];
  const dx = Math.sign(x - fromX);
  const dy = Math.sign(y - fromY);
  return (
    <g className={classes('wire', `tone-${wire.tone}`, active && 'active', selected && 'selected')}>
      <path d={line()([...wire.points.slice(0, -1), [x - 5 * dx, y - 5 * dy]]) ?? ''} />
      <path
        className="arrow"
        d="M0 0l-7 -3.6v7.2z"
        transform={`translate(${x} ${y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
      />
    </g>
  );
});

/** The name of what a wire carries. It travels from the source, and rests near the sink. */
function Token({ wire, name, animated }: { wire: Wire; name: string; animated: boolean }): ReactElement {
  const width = textWidth(name, 10, true) + 12;
  const legs = wire.points.slice(1).map(([x, y], index) => {
    const [fromX = 0, fromY = 0] = wire.points[index] ?? [];
    return { index, x, y, fromX, fromY };
  });
  const leg = legs.findLast(({ y, fromY }) => y === fromY);
  const last = legs.at(-1);
  if (!leg || !last) return <g />;
  // It rests on the last level stretch, or on the final drop if that stretch is too short to hold it.
  const roomy = Math.abs(leg.x - leg.fromX) > 22 && leg.x > leg.fromX;
  const rest: [number, number] = roomy
    ? [leg.x - Math.max(width / 2 + 8, 0), leg.y]
    : [last.x, (last.y + last.fromY) / 2 - 14];
  const route = [...wire.points.slice(0, (roomy ? leg : last).index + 1), rest];
  const path = line()(route.map(([x, y]) => [x - rest[0], y - rest[1]]));
  return (
    <g transform={`translate(${rest.join(' ')})`}>
      <g
        className={classes('token', `tone-${wire.tone}`, animated && 'travels')}
        style={animated ? { offsetPath: `path("${path}")` } : undefined}
      >
        <rect x={-width / 2} y={-7} width={width} height={14} rx={7} />
        <text y={3.5} fontSize={10} fontWeight={600} textAnchor="middle">
          {name}
        </text>
      </g>
    </g>
  );
}

function BlockMark({ block, part, moment }: { block: Block; part: Part; moment: Moment }): ReactElement {
  const { x, y, width, height } = block.rect;
  const { operation } = part;
  const selected = isSelected(moment, part);
  const room = width - 2 * PADDING;
  const selectable = operation !== undefined && moment.running;
  const open = (): void => showFile(block.module);
  return (
    <g
      className={classes('block', `tone-${block.tone}`, part.active && 'active', selected && 'selected')}
      data-block={block.id}
    >
      <g className="unit" {...pressable(`${block.title}: open its Verilog`, undefined, open)}>
        <title>{`${block.help} Click for its Verilog.`}</title>
        {block.selects ? (
          <path className="body" d={`M${x} ${y}h${width}l-8 ${height}h${16 - width}z`} />
        ) : (
          <rect className="body" x={x} y={y} width={width} height={height} rx={6} />
        )}
        <FitText
          className="title"
          text={block.title}
          size={12}
          room={room}
          bold
          {...(block.selects
            ? { x: x + width / 2, y: y + height / 2 + 4, textAnchor: 'middle' }
            : { x: x + PADDING, y: y + 15 })}
        />
        {block.readouts.map((readout) => (
          <ReadoutMark key={readout.signal} readout={readout} moment={moment} />
        ))}
      </g>
      <g
        className={selectable ? 'notes' : 'inert'}
        {...(selectable
          ? pressable(`Select: ${part.notes.join(', ')}`, selected, () => moment.select(operation))
          : {})}
      >
        {part.notes.map((note, row) => (
          <FitText
            key={String(row)}
            className="note"
            text={note}
            size={11}
            room={room}
            x={x + PADDING}
            y={y + 29 + 13 * row}
          />
        ))}
      </g>
    </g>
  );
}

export function Datapath({ moment }: { moment: Moment }): ReactElement {
  const { size, regions, cuts, blocks, wires, labels } = moment.report.drawing;
  const partOf = ({ id }: Block | Wire): Part => moment.frame.scene.parts[id] ?? IDLE;
  // Wires share their buses, so the active ones are drawn last.
  const sorted = wires.toSorted((a, b) => Number(partOf(a).active) - Number(partOf(b).active));
  return (
    <svg
      className="datapath"
      viewBox={`0 0 ${size.join(' ')}`}
      style={{ '--tween': `${moment.tween}s` } as CSSProperties}
    >
      <title>Datapath</title>
      {regions.map((region) => (
        <rect key={`${region.x} ${region.y}`} className="region" rx={8} {...region} />
      ))}
      {cuts.map((cut) => (
        <rect key={cut.x} className="cut" rx={1.5} {...cut}>
          <title>A pipeline register</title>
        </rect>
      ))}
      {sorted.map((wire) => (
        <WireMark
          key={wire.id}
          wire={wire}
          active={partOf(wire).active}
          selected={isSelected(moment, partOf(wire))}
        />
      ))}
      {labels.map(({ text, at: [x, y] }) => (
        <text key={`${x} ${y}`} className="muted" x={x} y={y} fontSize={10.5} textAnchor="middle">
          {text}
        </text>
      ))}
      {blocks.map((block) => (
        <BlockMark key={block.id} block={block} part={partOf(block)} moment={moment} />
      ))}
      {wires.flatMap((wire) =>
        partOf(wire).notes.map((name) => (
          <Token
            key={`${wire.id} ${moment.tween > 0 ? moment.frame.cycle : ''}`}
            wire={wire}
            name={name}
            animated={moment.tween > 0}
          />
        )),
      )}
    </svg>
  );
}
