// The classic pipeline diagram: a row for each cycle of issue, a column for each cycle, a cell for each stage.

import { range } from 'd3-array';
import type { ReactElement } from 'react';
import { clamp } from '../../../../shared/numbers';
import type { OperationView, Stalls } from '../../../../wasm/core';
import type { Moment } from '../../../run/moment';
import { stageAt } from '../../../run/moment';
import { classes } from '../../../ui/classes';
import type { Size } from '../../../ui/size';
import { FitText } from '../../../views/FitText';
import { Backdrop, pressable } from '../../../views/pressing';
import { baselineAt, Svg, translate } from '../../../views/Svg';
import type { IssueRow } from './pipelineRows';
import { rowAt } from './pipelineRows';

const AXIS = 14;
/** The room for an instruction's id. */
const ID = 34;

/** The page of cycles that is shown, and where they are. */
interface Page {
  now: number;
  first: number;
  rows: number;
  columns: number;
  stages: number;
  width: number;
  font: number;
  /** A row's height and a column's width. */
  pitch: number;
  cell: number;
  x: (cycle: number) => number;
  y: (cycle: number) => number;
}

function pageOf({ report, frame, start, routine }: Moment, { width, height }: Size): Page {
  const stages = Number(report.summary.config.stages);
  const length = routine?.length ?? 1;
  // Two whole key bits if there is room.
  const wanted = clamp(2 * length + 1, 14, 26);
  const rows = clamp(Math.floor((height - AXIS) / 15.5), 6, wanted);
  const columns = rows + stages - 1;
  // The page turns when the cursor is three rows from its end.
  const offset = clamp(frame.cycle - start, 0, length - 1);
  const first = start - 1 + offset - (offset % (rows - 3));

  const pitch = Math.min((height - AXIS - 3) / rows, 34);
  const font = clamp(pitch * 0.6, 11, 16);
  const left = Math.min(width * 0.46, ID + font * 19);
  const cell = (width - left - 8) / columns;
  const x = (cycle: number): number => left + (cycle - first) * cell;
  const y = (cycle: number): number => AXIS + (cycle - first) * pitch;
  return { now: frame.cycle, first, rows, columns, stages, width, font, pitch, cell, x, y };
}

function Columns({
  page,
  last,
  onSeek,
}: { page: Page; last: number } & Pick<Props, 'onSeek'>): ReactElement[] {
  const { now, first, rows, columns, pitch, cell, x } = page;
  const labelEvery = Math.ceil(32 / cell);
  return range(first, Math.min(first + columns, last + 1)).map((cycle) => (
    <g key={cycle} transform={translate(x(cycle), 0)}>
      <Backdrop
        className={cycle === now ? 'now' : 'backdrop'}
        width={cell}
        height={AXIS + rows * pitch}
        onPick={() => onSeek(cycle)}
      />
      {(cycle - now) % labelEvery === 0 && (
        <text className="muted inert" x={cell / 2} y={10} fontSize={11} textAnchor="middle">
          {cycle}
        </text>
      )}
    </g>
  ));
}

interface RowProps {
  row: IssueRow;
  page: Page;
}

/** An instruction's way through the stages, or a bubble's. */
function Cells({ row: { cycle: issue, operation }, page }: RowProps): ReactElement[] {
  const { now, stages, font, pitch, cell, x, y } = page;
  const kind = operation ? `operation tone-${operation.tone}` : 'bubble';
  return range(operation?.busy ?? stages).map((stage) => (
    <g
      key={issue + stage}
      className={classes(kind, stageAt(now, issue + stage))}
      transform={translate(x(issue + stage), y(issue))}
    >
      <rect
        className="body"
        x={1}
        y={1.5}
        width={cell - 2}
        height={pitch - 3}
        rx={operation ? 2 : pitch / 2}
      />
      {operation && cell > 9 && (
        <text
          className="inside"
          x={cell / 2}
          y={pitch / 2 + font * 0.33}
          fontSize={Math.max(11, font - 1)}
          textAnchor="middle"
        >
          {operation.tone === 'squarer' ? 'R' : stage + 1}
        </text>
      )}
    </g>
  ));
}

function baselineOf({ row, page }: RowProps): number {
  return baselineAt(page.y(row.cycle) + page.pitch / 2, page.font);
}

/** The line at which a routine starts, and its name. */
function Divider({ row, page }: RowProps): ReactElement {
  const { first, stages, width, font, x, y } = page;
  // The label goes on whichever side of the stairs has more room.
  const roomLeft = x(row.cycle) - x(first) - 8;
  const roomRight = width - x(row.cycle + stages) - 12;
  const place = roomRight > roomLeft ? { x: width - 8, textAnchor: 'end' as const } : { x: x(first) + 4 };
  return (
    <g className="inert">
      <line className="divider" x1={8} x2={width - 8} y1={y(row.cycle)} y2={y(row.cycle)} />
      {width > 500 && (
        <FitText
          className="muted"
          text={row.span.label}
          size={font}
          room={Math.max(roomLeft, roomRight)}
          y={baselineOf({ row, page })}
          {...place}
        />
      )}
    </g>
  );
}

interface InstructionProps extends RowProps {
  operation: OperationView;
  selected: boolean;
  onPress: () => void;
}

function Instruction({
  row,
  page,
  operation: { id, text },
  selected,
  onPress,
}: InstructionProps): ReactElement {
  const { first, font, x } = page;
  const baseline = baselineOf({ row, page });
  return (
    <g
      className={classes('instruction', selected && 'selected')}
      {...pressable(`${id}: ${text}`, selected, onPress)}
    >
      <text x={10} y={baseline} fontWeight={600}>
        {id}
      </text>
      <FitText text={text} size={font} room={x(first) - ID - font} x={ID + font - 6} y={baseline} />
      <Cells row={row} page={page} />
    </g>
  );
}

function Stall({ row, page }: RowProps): ReactElement {
  return (
    <g className="inert" data-hazard={row.hazard}>
      <FitText
        className="hazard"
        text={`bubble: ${row.hazard}`}
        size={page.font}
        room={page.x(row.cycle) - 14}
        x={10}
        y={baselineOf({ row, page })}
      />
      <Cells row={row} page={page} />
    </g>
  );
}

/** The arrow from a result to the instruction that takes it before it is written. */
function Forwarding({ row: { cycle, forwarder }, page }: RowProps): ReactElement | null {
  const { first, font, pitch, x, y } = page;
  if (forwarder === undefined || cycle === first) return null;
  const from = Math.max(y(forwarder) + pitch / 2, AXIS);
  const to = y(cycle) + pitch / 2;
  return (
    <g className="forwarding inert" transform={translate(x(cycle), 0)}>
      {forwarder >= first && <circle cy={from} r={3} />}
      <path d={`M0 ${from}V${to - pitch}q-12 0 -12 ${pitch / 2}t8 ${pitch / 2}`} />
      <path className="head" d={`M2 ${to}l-7 -3.6v7.2z`} />
      {x(cycle) - x(first) > 6 * font && (
        <text x={-16} y={to + font * 0.3} textAnchor="end">
          forwarded
        </text>
      )}
    </g>
  );
}

interface Props {
  moment: Moment;
  stalls: Stalls[];
  size: Size;
  onSelect: (operation: number) => void;
  onSeek: (cycle: number) => void;
}

export function Pipeline({ moment, stalls, size, onSelect, onSeek }: Props): ReactElement {
  const { report } = moment;
  const page = pageOf(moment, size);
  const rows = range(page.first, page.first + page.rows).flatMap(
    (cycle) => rowAt(report, stalls, cycle) ?? [],
  );
  const isSelected = ({ index, span }: IssueRow): boolean =>
    index === moment.selected && report.program.routines[span.routine ?? -1] === moment.routine;
  // Only the drawn routine's operations can be selected. A click on another's goes there.
  const press = ({ cycle, index, span }: IssueRow): void => {
    if (span.start === moment.start || span.phase === moment.span.phase) onSelect(index);
    else onSeek(cycle);
  };
  return (
    <Svg className="pipeline" title="Instructions against cycles" size={size} fontSize={page.font}>
      <text className="muted" x={page.x(page.first) - 8} y={10} fontSize={11} textAnchor="end">
        cycle
      </text>
      <Columns page={page} last={report.last} onSeek={onSeek} />
      {rows.map((row) => (
        <g key={row.cycle}>
          {row.cycle === row.span.start && <Divider row={row} page={page} />}
          {row.operation ? (
            <Instruction
              row={row}
              page={page}
              operation={row.operation}
              selected={isSelected(row)}
              onPress={() => press(row)}
            />
          ) : (
            <Stall row={row} page={page} />
          )}
        </g>
      ))}
      {rows.map((row) => (
        <Forwarding key={row.cycle} row={row} page={page} />
      ))}
    </Svg>
  );
}
