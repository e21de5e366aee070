// One renderer for every design's datapath: the drawing is fixed, and the scene lights it.

import { type CSSProperties, type ReactElement, useContext } from 'react';
import { clamp } from '../../../shared/numbers';
import type { Block, Part, Wire } from '../../../wasm/core';
import type { Moment } from '../../run/moment';
import { classes } from '../../ui/classes';
import type { Size } from '../../ui/size';
import { FitText, SMALLEST_TYPE, TypeFloor } from '../FitText';
import { pressable } from '../pressing';
import { CriticalPath } from './CriticalPath';
import { KnobMark, type Tuning } from './Knob';
import { ReadoutMark } from './Readout';
import { Token, WireMark } from './Wires';
import './datapath.css';

const IDLE: Part = { active: false, notes: [] };
const PADDING = 7;
/** Down to this scale the type keeps its size on the screen. Below it, the blocks would have no room for that. */
const SMALLEST_SCALE = 0.88;
/** The pixels that its style sheet takes for padding. */
const MARGIN = { width: 8, height: 3 };

interface Props {
  moment: Moment;
  onSelect: (operation: number) => void;
  /** Asks for a module's Verilog. */
  onOpen: (module: string) => void;
  /** Whether the critical path is laid over it. */
  showsPath?: boolean;
  tuning?: Tuning;
  /** The pixels that it is scaled to. */
  room?: Size;
}

function isSelected({ running, selected }: Moment, { operation }: Part): boolean {
  return running && operation !== undefined && operation === selected;
}

interface BlockProps extends Props {
  block: Block;
  part: Part;
}

function BlockMark({ block, part, moment, onSelect, onOpen }: BlockProps): ReactElement {
  const { x, y, width, height } = block.rect;
  const { operation } = part;
  const selected = isSelected(moment, part);
  const room = width - 2 * PADDING;
  const selectable = operation !== undefined && moment.running;
  const open = (): void => onOpen(block.module);
  // A multiplexer is a trapezium, with its title in the middle.
  const titlePlace = block.selects
    ? { x: x + width / 2, y: y + height / 2 + 4, textAnchor: 'middle' as const }
    : { x: x + PADDING, y: y + 15 };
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
        <FitText className="title" text={block.title} size={12} room={room} bold {...titlePlace} />
        {block.readouts.map((readout) => (
          <ReadoutMark key={readout.signal} readout={readout} moment={moment} />
        ))}
      </g>
      <g
        className={selectable ? 'notes' : 'inert'}
        {...(selectable
          ? pressable(`Select: ${part.notes.join(', ')}`, selected, () => onSelect(operation))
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

/** In less room than this it scrolls. */
function leastRoom([width, height]: [number, number]): CSSProperties {
  return {
    minWidth: Math.ceil(width * SMALLEST_SCALE) + MARGIN.width,
    minHeight: Math.ceil(height * SMALLEST_SCALE) + MARGIN.height,
  };
}

function Drawing(props: Props): ReactElement {
  const font = useContext(TypeFloor);
  const { moment } = props;
  const animated = moment.tween > 0;
  const { size, regions, cuts, blocks, wires, labels, knobs } = moment.report.drawing;
  const partOf = ({ id }: Block | Wire): Part => moment.frame.scene.parts[id] ?? IDLE;
  // Wires share their buses, so the active ones are drawn last.
  const sorted = wires.toSorted((a, b) => Number(partOf(a).active) - Number(partOf(b).active));
  return (
    <svg
      className="datapath"
      viewBox={`0 0 ${size.join(' ')}`}
      style={{ '--tween': `${moment.tween}s`, ...leastRoom(size) } as CSSProperties}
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
        <text key={`${x} ${y}`} className="muted" x={x} y={y} fontSize={font} textAnchor="middle">
          {text}
        </text>
      ))}
      {blocks.map((block) => (
        <BlockMark key={block.id} block={block} part={partOf(block)} {...props} />
      ))}
      {wires.flatMap((wire) =>
        partOf(wire).notes.map((name) => (
          // A new key in each cycle starts the journey again.
          <Token
            key={`${wire.id} ${animated ? moment.frame.cycle : ''}`}
            wire={wire}
            name={name}
            animated={animated}
          />
        )),
      )}
      {knobs?.map((knob) => (
        <KnobMark
          key={knob.parameter}
          knob={knob}
          value={Number(moment.report.summary.config[knob.parameter])}
          tuning={props.tuning}
        />
      ))}
      {props.showsPath && <CriticalPath blocks={blocks} path={moment.report.criticalPath} />}
    </svg>
  );
}

export function Datapath(props: Props): ReactElement {
  const [width, height] = props.moment.report.drawing.size;
  const { room } = props;
  const scale = room
    ? Math.min((room.width - MARGIN.width) / width, (room.height - MARGIN.height) / height)
    : 1;
  return (
    <TypeFloor value={SMALLEST_TYPE / clamp(scale, SMALLEST_SCALE, 1)}>
      <Drawing {...props} />
    </TypeFloor>
  );
}
