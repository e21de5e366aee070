import type { ReactElement } from 'react';
import { clamp } from '../../../shared/numbers';
import type { OperationView } from '../../../wasm/core';
import { FitText } from '../FitText';
import { textWidth } from '../ruler';
import { baselineAt } from '../Svg';
import type { Scale } from '../Ticks';

/** The room that a short name needs beside its bar. */
const CORNER = 26;

interface Props {
  operation: OperationView;
  x: Scale;
  top: number;
  height: number;
  /** The view's right edge. */
  edge: number;
  /** Where the next bar of its lane starts, if there is one. */
  next: number | undefined;
}

/** An operation's bar, with its text inside if that fits, or else its name inside or beside it. */
export function OperationBar({ operation, x, top, height, edge, next }: Props): ReactElement {
  const left = x(operation.start);
  const right = x(operation.start + operation.busy);
  const width = right - left;
  const size = clamp(height * 0.52, 9.5, 13);
  const fitting = (room: number): string | undefined =>
    [operation.text, operation.name].find((text) => textWidth(text, size) + 5 <= room);

  const label = (): ReactElement => {
    const common = { size, y: baselineAt(top + height / 2, size) };
    // A long bar always has a label, if need be a shortened one.
    const inside = fitting(width) ?? (width > 40 ? operation.name : undefined);
    if (inside)
      return (
        <FitText
          {...common}
          className="inside"
          text={inside}
          room={width - 4}
          x={(left + right) / 2}
          textAnchor="middle"
        />
      );

    const beside = { ...common, className: 'beside', room: Number.POSITIVE_INFINITY };
    const cornered = next === undefined && right > edge - CORNER;
    if (cornered) return <FitText {...beside} text={fitting(CORNER) ?? ''} x={left - 2} textAnchor="end" />;
    const free = Math.min(edge, next ?? edge) - right;
    return (
      <FitText
        {...beside}
        text={fitting(free) ?? ''}
        x={Math.max(right, left + 2.5) + 2}
        textAnchor="start"
      />
    );
  };
  return (
    <>
      <rect className="body" x={left + 0.5} y={top} width={Math.max(width - 1, 2)} height={height} rx={2} />
      {label()}
    </>
  );
}
