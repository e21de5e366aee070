// The classic pipeline diagram: a row for each cycle of issue, a column for each cycle, a cell for each stage.

import type { ReactElement } from 'react';
import type { OperationView, Report, Span, Stalls } from '../../../../wasm/core';
import { spanIndexAt, spansOf } from '../../../run/spans';
import type { Moment } from '../../../state/moment';
import { seek } from '../../../state/player';
import type { Size } from '../../../ui/size';
import { classes, FitText, pressable } from '../../../views/marks';

const AXIS = 14;
const ID = 34;

interface Row {
  cycle: number;
  span: Span;
  operation?: OperationView | undefined;
  index: number;
  /** Why nothing is issued. */
  hazard?: string | undefined;
  /** The cycle of issue of the instruction that forwards to this one. */
  forwarder?: number | undefined;
}

function rowAt(report: Report, stalls: Stalls[], cycle: number): Row[] {
  const span = spansOf(report)[spanIndexAt(report, cycle)];
  if (span?.routine === undefined) return [];
  const operations = report.program.routines[span.routine]?.operations ?? [];
  const { bubbles = [], forwards = [] } = stalls[span.routine] ?? {};
  const index = operations.findIndex(({ issue }) => span.start + issue === cycle);
  const source = operations[forwards.find(([, to]) => to === index)?.[0] ?? -1];
  const hazard = bubbles.find((bubble) => span.start + bubble.cycle === cycle)?.text;
  return [
    {
      cycle,
      span,
      index,
      operation: operations[index],
      hazard,
      forwarder: source && span.start + source.issue,
    },
  ];
}

export function Pipeline({
  moment,
  stalls,
  size: { width, height },
}: {
  moment: Moment;
  stalls: Stalls[];
  size: Size;
}): ReactElement {
  const { report, frame, start, routine, selected } = moment;
  const stages = Number(report.summary.config.stages);
  const length = routine?.length ?? 1;
  // Two whole key bits if there is room. The page turns when the cursor is three rows from its end.
  const count = Math.max(6, Math.min(Math.floor((height - AXIS) / 15.5), Math.max(2 * length + 1, 14), 26));
  const pitch = Math.min((height - AXIS - 3) / count, 34);
  const offset = Math.max(0, Math.min(frame.cycle - start, length - 1));
  const first = start - 1 + offset - (offset % (count - 3));
  const rows = Array.from({ length: count }, (_, row) => rowAt(report, stalls, first + row)).flat();

  const font = Math.min(16, Math.max(10.5, pitch * 0.6));
  const left = Math.min(width * 0.46, ID + font * 19);
  const columns = count + stages - 1;
  const cell = (width - left - 8) / columns;
  const x = (cycle: number): number => left + (cycle - first) * cell;
  const y = (cycle: number): number => AXIS + (cycle - first) * pitch;
  const every = Math.ceil(32 / cell);
  const cycles = Array.from({ length: columns }, (_, column) => first + column).filter(
    (cycle) => cycle <= report.last,
  );

  const cells = (row: Row, amount: number): ReactElement[] =>
    Array.from({ length: amount }, (_, stage) => row.cycle + stage).map((cycle) => (
      <g
        key={cycle}
        className={classes(
          row.operation ? `operation tone-${row.operation.tone}` : 'bubble',
          cycle === frame.cycle ? 'active' : cycle < frame.cycle && 'done',
        )}
        transform={`translate(${x(cycle)} ${y(row.cycle)})`}
      >
        <rect
          className="body"
          x={1}
          y={1.5}
          width={cell - 2}
          height={pitch - 3}
          rx={row.operation ? 2 : pitch / 2}
        />
        {row.operation && cell > 9 && (
          <text
            className="inside"
            x={cell / 2}
            y={pitch / 2 + font * 0.33}
            fontSize={font - 1}
            textAnchor="middle"
          >
            {row.operation.tone === 'squarer' ? 'R' : cycle - row.cycle + 1}
          </text>
        )}
      </g>
    ));

  return (
    <svg
      className="pipeline"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      fontSize={font}
    >
      <title>Instructions against cycles</title>
      <text className="muted" x={left - 8} y={10} fontSize={10} textAnchor="end">
        cycle
      </text>
      {cycles.map((cycle) => (
        <g key={cycle} transform={`translate(${x(cycle)} 0)`}>
          {/* biome-ignore lint/a11y/noStaticElementInteractions: the transport does the same from the keyboard. */}
          <rect
            className={cycle === frame.cycle ? 'now' : 'backdrop'}
            width={cell}
            height={AXIS + count * pitch}
            onClick={() => seek(cycle)}
          />
          {(cycle - frame.cycle) % every === 0 && (
            <text className="muted inert" x={cell / 2} y={10} fontSize={10} textAnchor="middle">
              {cycle}
            </text>
          )}
        </g>
      ))}
      {rows.map((row) => {
        const { cycle, span, operation, index } = row;
        const baseline = y(cycle) + pitch / 2 + font * 0.35;
        const chosen = index === selected && report.program.routines[span.routine ?? -1] === routine;
        // The label goes on whichever side of the stairs has room.
        const labelled =
          cycle - first < count / 2 ? { x: width - 8, textAnchor: 'end' as const } : { x: left + 4 };
        return (
          <g key={cycle}>
            {cycle === span.start && (
              <g className="inert">
                <line className="divider" x1={8} x2={width - 8} y1={y(cycle)} y2={y(cycle)} />
                {width > 500 && (
                  <text className="muted" y={baseline} {...labelled}>
                    {span.label}
                  </text>
                )}
              </g>
            )}
            {operation ? (
              <g
                className={classes('instruction', chosen && 'selected')}
                {...pressable(`${operation.id}: ${operation.text}`, chosen, () =>
                  span.start === start || span.phase === moment.span.phase
                    ? moment.select(index)
                    : seek(cycle),
                )}
              >
                <text x={10} y={baseline} fontWeight={600}>
                  {operation.id}
                </text>
                <FitText
                  text={operation.text}
                  size={font}
                  room={left - ID - font}
                  x={ID + font - 6}
                  y={baseline}
                />
                {cells(row, operation.busy)}
              </g>
            ) : (
              <g className="inert" data-hazard={row.hazard}>
                <FitText
                  className="hazard"
                  text={`bubble: ${row.hazard}`}
                  size={font}
                  room={x(cycle) - 14}
                  x={10}
                  y={baseline}
                />
                {cells(row, stages)}
              </g>
            )}
          </g>
        );
      })}
      {rows.map(({ cycle, forwarder }) => {
        if (forwarder === undefined || cycle === first) return null;
        const from = Math.max(y(forwarder) + pitch / 2, AXIS);
        const to = y(cycle) + pitch / 2;
        return (
          <g key={cycle} className="forwarding inert" transform={`translate(${x(cycle)} 0)`}>
            {forwarder >= first && <circle cy={from} r={3} />}
            <path d={`M0 ${from}V${to - pitch}q-12 0 -12 ${pitch / 2}t8 ${pitch / 2}`} />
            <path className="head" d={`M2 ${to}l-7 -3.6v7.2z`} />
            {x(cycle) - left > 6 * font && (
              <text x={-16} y={to + font * 0.3} textAnchor="end">
                forwarded
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
