// The running routine's schedule: a lane for each unit, and a row each for the RAM's reads and writes.

import { type ScaleLinear, scaleLinear } from 'd3-scale';
import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import { type ReactElement, type RefObject, useEffect, useMemo, useRef, useState } from 'react';
import type { OperationView } from '../../../wasm/core';
import type { RoutineMoment } from '../../state/moment';
import { seek } from '../../state/player';
import type { Size } from '../../ui/size';
import { classes, FitText, pressable, progressOf, shareOf, textWidth } from '../marks';
import './schedule.css';

const LEFT = 88;
const RIGHT = 8;
const AXIS = 15;
/** The RAM's two rows, as a share of a lane's height. */
const PORT_ROW = 0.62;
const WIDEST_CYCLE = 90;
/** The room that a short name needs beside its bar. */
const CORNER = 26;

type Scale = ScaleLinear<number, number>;

interface BarProps {
  operation: OperationView;
  x: Scale;
  top: number;
  height: number;
  /** Whether it is so near the right edge that its label must go on its left. */
  cornered: boolean;
  /** Where the next bar of its lane starts. */
  limit: number;
}

/** A bar, with its text inside if that fits, or else its name inside or beside it. */
function Bar({ operation, x, top, height, cornered, limit }: BarProps): ReactElement {
  const left = x(operation.start);
  const right = x(operation.start + operation.busy);
  const size = Math.min(13, Math.max(9.5, height * 0.52));
  const fitting = (room: number): string | undefined =>
    [operation.text, operation.name].find((text) => textWidth(text, size) + 5 <= room);
  // A long bar always has a label, if need be a shortened one.
  const inside = fitting(right - left) ?? (right - left > 40 ? operation.name : undefined);
  const before = !inside && cornered;
  return (
    <>
      <rect
        className="body"
        x={left + 0.5}
        y={top}
        width={Math.max(right - left - 1, 2)}
        height={height}
        rx={2}
      />
      <FitText
        className={inside ? 'inside' : 'beside'}
        text={inside ?? (before ? fitting(CORNER) : fitting(limit - right)) ?? ''}
        size={size}
        room={inside ? right - left - 4 : Number.POSITIVE_INFINITY}
        x={inside ? (left + right) / 2 : before ? left - 2 : Math.max(right, left + 2.5) + 2}
        y={top + height / 2 + size * 0.35}
        textAnchor={inside ? 'middle' : before ? 'end' : 'start'}
      />
    </>
  );
}

/** Wheel, pinch, double click and drag zoom the time axis; a zoomed view follows the cursor. */
function useTimeScale(moment: RoutineMoment, width: number): [RefObject<SVGSVGElement | null>, Scale] {
  const svg = useRef<SVGSVGElement>(null);
  const [transform, setTransform] = useState(zoomIdentity);
  const { length } = moment.routine;
  const [base, behaviour] = useMemo(() => {
    const area: [[number, number], [number, number]] = [
      [0, 0],
      [width, 1],
    ];
    const scale = scaleLinear([0, Math.max(length, width / WIDEST_CYCLE)], [0, width]);
    const most = Math.max(1, WIDEST_CYCLE / scale(1));
    return [
      scale,
      zoom<SVGSVGElement, unknown>().extent(area).translateExtent(area).scaleExtent([1, most]),
    ] as const;
  }, [length, width]);

  useEffect(() => {
    if (!svg.current) return;
    behaviour.on('zoom', (event: D3ZoomEvent<SVGSVGElement, unknown>) => setTransform(event.transform));
    select(svg.current).call(behaviour).call(behaviour.transform, zoomIdentity);
  }, [behaviour]);

  const cursor = base(moment.frame.cycle - moment.start + 0.5);
  const shown = useRef(transform);
  shown.current = transform;
  useEffect(() => {
    const at = shown.current.applyX(cursor);
    if (svg.current && shown.current.k > 1 && (at < 0 || at > width))
      select(svg.current).call(behaviour.translateTo, cursor, 0);
  }, [behaviour, cursor, width]);
  return [svg, transform.rescaleX(base)];
}

export function Schedule({
  moment,
  size: { width, height },
}: {
  moment: RoutineMoment;
  size: Size;
}): ReactElement {
  const { report, routine, frame, start, running, selected } = moment;
  const plot = width - LEFT - RIGHT;
  const [svg, x] = useTimeScale(moment, plot);
  const { operations } = routine;
  const offset = frame.cycle - start;

  // The ways in and out get a lane only where a routine uses them.
  const lanes = report.program.lanes
    .map((lane, index) => ({ ...lane, index }))
    .filter(({ tone, index }) => tone !== 'memory' || operations.some(({ lane }) => lane === index));
  const pitch = Math.min(Math.max(46, height / 6), (height - AXIS - 2) / (lanes.length + 2 * PORT_ROW));
  const topOf = ({ lane }: { lane: number }): number =>
    AXIS + pitch * lanes.findIndex(({ index }) => index === lane);
  const ports = ['RAM read', 'RAM write'].map((name, row) => ({
    name,
    top: AXIS + pitch * (lanes.length + row * PORT_ROW),
  }));
  const bottom = AXIS + pitch * (lanes.length + 2 * PORT_ROW);
  const ticks = x
    .ticks(plot / 60)
    .filter((tick) => Number.isInteger(tick) && tick < routine.length && x(tick + 0.5) < plot - 8);
  const links = routine.edges.filter(
    ({ from, to, kind, distance }) =>
      kind === 'data' && distance === 0 && (from === selected || to === selected),
  );

  return (
    <svg className="schedule" width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
      <title>{`Schedule of ${routine.title}`}</title>
      <g textAnchor="end" fontSize={11}>
        <text className="muted" x={LEFT - 8} y={10} fontSize={10}>
          cycle
        </text>
        {lanes.map(({ name, tone, index }) => (
          <text
            key={name}
            className={`lane-name tone-${tone}`}
            x={LEFT - 8}
            y={topOf({ lane: index }) + pitch / 2 + 4}
          >
            {name}
          </text>
        ))}
        {ports.map(({ name, top }) => (
          <text
            key={name}
            className="muted"
            x={LEFT - 8}
            y={top + (pitch * PORT_ROW) / 2 + 3.3}
            fontSize={Math.min(10, pitch * PORT_ROW + 0.5)}
          >
            {name}
          </text>
        ))}
      </g>
      <svg ref={svg} x={LEFT} width={plot} height={height}>
        <title>Click to go to a cycle; scroll to zoom</title>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the transport does the same from the keyboard. */}
        <rect
          className="backdrop"
          width={plot}
          height={bottom}
          onClick={(event) =>
            Number.isFinite(start) &&
            seek(start + Math.min(routine.length - 1, Math.floor(x.invert(plot * shareOf(event)))))
          }
        />
        <g className="inert">
          {lanes.map(({ name, index }) => (
            <rect
              key={name}
              className="track"
              x={x(0)}
              y={topOf({ lane: index }) + 1}
              width={x(routine.length) - x(0)}
              height={pitch - 2}
            />
          ))}
          {ticks.map((tick) => (
            <g key={tick} transform={`translate(${x(tick + 0.5)} 0)`}>
              <line className="grid" y1={AXIS - 3} y2={bottom} />
              <text
                className="muted"
                y={10}
                fontSize={10}
                textAnchor={x(tick + 0.5) < 8 ? 'start' : 'middle'}
              >
                {tick}
              </text>
            </g>
          ))}
          {running && (
            <rect
              className="now"
              x={x(offset)}
              y={AXIS - 3}
              width={Math.max(x(1) - x(0), 2)}
              height={bottom - AXIS + 3}
            />
          )}
        </g>
        {operations.map((operation, index) => {
          const later = operations.filter(
            ({ lane, start: other }) => lane === operation.lane && other > operation.start,
          );
          const accesses = [operation.reads ? operation.issue : undefined, operation.write];
          return (
            <g
              key={operation.id}
              className={classes(
                'operation',
                `tone-${operation.tone}`,
                progressOf(operation, offset),
                index === selected && 'selected',
              )}
              {...pressable(operation.text, index === selected, () => moment.select(index))}
            >
              <title>{operation.text}</title>
              <Bar
                operation={operation}
                x={x}
                top={topOf(operation) + 1.5}
                height={pitch - 3}
                cornered={later.length === 0 && x(operation.start + operation.busy) > plot - CORNER}
                limit={Math.min(plot, ...later.map((next) => x(next.start)))}
              />
              {ports.map(({ name, top }, row) => {
                const cycle = accesses[row];
                return cycle === undefined ? null : (
                  <rect
                    key={name}
                    className="access"
                    x={x(cycle) + 0.5}
                    y={top + 2}
                    width={Math.max(x(1) - x(0) - 1, 1.5)}
                    height={pitch * PORT_ROW - 3}
                    rx={1}
                  />
                );
              })}
            </g>
          );
        })}
        <g className="inert">
          {links.map(({ from, to }, index) => {
            const source = operations[from];
            const sink = operations[to];
            if (!source || !sink) return null;
            const x1 = x(source.start + source.busy);
            const y1 = topOf(source) + pitch / 2;
            const x2 = x(sink.start);
            const y2 = topOf(sink) + pitch / 2;
            return (
              <path
                key={String(index)}
                className="link"
                d={`M${x1} ${y1}C${x1 + 14} ${y1} ${x2 - 14} ${y2} ${x2} ${y2}m-4 -3l4 3l-4 3`}
              />
            );
          })}
          {running && <path className="cursor" d={`M${x(offset + 0.5)} ${AXIS + 2}l-4 -6h8z`} />}
        </g>
      </svg>
    </svg>
  );
}
