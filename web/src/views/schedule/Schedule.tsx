// The running routine's schedule: a lane for each unit, and a row each for the RAM's reads and writes.

import { min } from 'd3-array';
import type { ReactElement, ReactNode } from 'react';
import { useRef } from 'react';
import type { LaneView } from '../../../wasm/core';
import type { RoutineMoment } from '../../run/moment';
import { stageAt } from '../../run/moment';
import { classes } from '../../ui/classes';
import type { Size } from '../../ui/size';
import { RAM_PORTS } from '../ports';
import { Backdrop, pressable } from '../pressing';
import { ARROWHEAD, Svg } from '../Svg';
import type { Scale } from '../Ticks';
import { Ticks } from '../Ticks';
import { OperationBar } from './Bar';
import { useTimeScale } from './timeScale';
import './schedule.css';

const LEFT = 88;
const RIGHT = 8;
const AXIS = 15;
/** The height of one of the RAM's rows, as a share of a lane's. */
const PORT_ROW = 0.62;

interface Rows {
  lanes: (LaneView & { top: number })[];
  /** The top of a lane, by its index in the program. */
  topOf: (lane: number) => number;
  pitch: number;
  portTop: (port: number) => number;
  portPitch: number;
  bottom: number;
}

function layOutRows({ report, routine }: RoutineMoment, height: number): Rows {
  // The ways in and out get a lane only where a routine uses them.
  const shown = report.program.lanes
    .map((lane, index) => ({ ...lane, index }))
    .filter(({ tone, index }) => tone !== 'memory' || routine.operations.some(({ lane }) => lane === index));
  const rows = shown.length + RAM_PORTS.length * PORT_ROW;
  const pitch = Math.min(Math.max(46, height / 6), (height - AXIS - 2) / rows);
  return {
    lanes: shown.map((lane, row) => ({ ...lane, top: AXIS + pitch * row })),
    topOf: (lane) => AXIS + pitch * shown.findIndex(({ index }) => index === lane),
    pitch,
    portTop: (port) => AXIS + pitch * (shown.length + port * PORT_ROW),
    portPitch: pitch * PORT_ROW,
    bottom: AXIS + pitch * rows,
  };
}

function RowNames({ rows }: { rows: Rows }): ReactElement {
  const { lanes, pitch, portTop, portPitch } = rows;
  const x = LEFT - 8;
  return (
    <g textAnchor="end" fontSize={11}>
      <text className="muted" x={x} y={10} fontSize={11}>
        cycle
      </text>
      {lanes.map(({ name, tone, top }) => (
        <text key={name} className={`lane-name tone-${tone}`} x={x} y={top + pitch / 2 + 4}>
          {name}
        </text>
      ))}
      {RAM_PORTS.map(({ name }, port) => (
        <text key={name} className="muted" x={x} y={portTop(port) + portPitch / 2 + 3.3} fontSize={11}>
          {name}
        </text>
      ))}
    </g>
  );
}

interface Plot {
  moment: RoutineMoment;
  rows: Rows;
  x: Scale;
  width: number;
  /** The cursor's cycle within the routine. */
  offset: number;
}

function Background({ moment: { routine, running }, rows, x, width, offset }: Plot): ReactElement {
  const top = AXIS - 3;
  const cycles = x.ticks(width / 60).filter((tick) => Number.isInteger(tick) && tick < routine.length);
  // A tick marks the middle of its cycle.
  const middles = cycles.map((cycle) => cycle + 0.5).filter((middle) => x(middle) < width - 8);
  return (
    <g className="inert">
      {rows.lanes.map((lane) => (
        <rect
          key={lane.name}
          className="track"
          x={x(0)}
          y={lane.top + 1}
          width={x(routine.length) - x(0)}
          height={rows.pitch - 2}
        />
      ))}
      <Ticks
        side="top"
        at={top}
        scale={x}
        values={middles}
        format={(middle) => String(Math.floor(middle))}
        gap={2}
        grid={rows.bottom - top}
        fontSize={11}
        flush
      />
      {running && (
        <rect
          className="now"
          x={x(offset)}
          y={top}
          width={Math.max(x(1) - x(0), 2)}
          height={rows.bottom - top}
        />
      )}
    </g>
  );
}

function Operations({
  moment,
  rows,
  x,
  width,
  offset,
  onSelect,
}: Plot & Pick<Props, 'onSelect'>): ReactElement[] {
  const { operations } = moment.routine;
  const accessWidth = Math.max(x(1) - x(0) - 1, 1.5);
  return operations.map((operation, index) => {
    const selected = index === moment.selected;
    const stage = stageAt(offset, operation.issue, operation.write);
    const later = operations.filter(({ lane, start }) => lane === operation.lane && start > operation.start);
    return (
      <g
        key={operation.id}
        className={classes('operation', `tone-${operation.tone}`, stage, selected && 'selected')}
        {...pressable(operation.text, selected, () => onSelect(index))}
      >
        <title>{operation.text}</title>
        <OperationBar
          operation={operation}
          x={x}
          top={rows.topOf(operation.lane) + 1.5}
          height={rows.pitch - 3}
          edge={width}
          next={min(later, ({ start }) => x(start))}
        />
        {RAM_PORTS.map(({ name, cycleOf }, port) => {
          const cycle = cycleOf(operation);
          if (cycle === undefined) return null;
          return (
            <rect
              key={name}
              className="access"
              x={x(cycle) + 0.5}
              y={rows.portTop(port) + 2}
              width={accessWidth}
              height={rows.portPitch - 3}
              rx={1}
            />
          );
        })}
      </g>
    );
  });
}

/** Arrows for the values that the selected operation takes and gives. */
function Links({ moment: { routine, selected }, rows, x }: Plot): ReactNode {
  const links = routine.edges.filter(
    ({ from, to, kind, distance }) =>
      kind === 'data' && distance === 0 && (from === selected || to === selected),
  );
  return links.map(({ from, to }, index) => {
    const source = routine.operations[from];
    const sink = routine.operations[to];
    if (!source || !sink) return null;
    const x1 = x(source.start + source.busy);
    // Within one lane it keeps below the labels of what it passes.
    const depth = rows.pitch * (source.lane === sink.lane ? 0.84 : 0.5);
    const y1 = rows.topOf(source.lane) + depth;
    const x2 = x(sink.start);
    const y2 = rows.topOf(sink.lane) + depth;
    const curve = `M${x1} ${y1}C${x1 + 14} ${y1} ${x2 - 14} ${y2} ${x2} ${y2}`;
    return <path key={String(index)} className="link" d={curve + ARROWHEAD.right} />;
  });
}

interface Props {
  moment: RoutineMoment;
  size: Size;
  onSelect: (operation: number) => void;
  onSeek: (cycle: number) => void;
}

export function Schedule({ moment, size, onSelect, onSeek }: Props): ReactElement {
  const { routine, frame, start, running } = moment;
  const width = size.width - LEFT - RIGHT;
  const offset = frame.cycle - start;
  const zoomable = useRef<SVGSVGElement>(null);
  const x = useTimeScale(zoomable, routine.length, offset, width);
  const rows = layOutRows(moment, size.height);
  const plot = { moment, rows, x, width, offset };
  const goTo = (share: number): void => {
    // A routine that this processor never runs has no cycles to go to.
    if (!Number.isFinite(start)) return;
    const cycle = Math.floor(x.invert(width * share));
    onSeek(start + Math.min(cycle, routine.length - 1));
  };
  return (
    <Svg className="schedule" title={`Schedule of ${routine.title}`} size={size}>
      <RowNames rows={rows} />
      <svg ref={zoomable} x={LEFT} width={width} height={size.height}>
        <title>Click to go to a cycle; scroll to zoom</title>
        <Backdrop width={width} height={rows.bottom} onPick={goTo} />
        <Background {...plot} />
        <Operations {...plot} onSelect={onSelect} />
        <g className="inert">
          <Links {...plot} />
          {running && <path className="cursor" d={`M${x(offset + 0.5)} ${AXIS + 2}l-4 -6h8z`} />}
        </g>
      </svg>
    </Svg>
  );
}
