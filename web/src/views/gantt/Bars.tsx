// The schedule editor's bars.

import type { ReactElement } from 'react';
import type { Board } from '../../../wasm/core';
import { classes } from '../../ui/classes';
import { FitText } from '../FitText';
import { translate } from '../Svg';
import type { Bar, GanttLayout } from './layout';
import { FONT, OVERLAY } from './layout';

/** An operation's bar. In a pipeline it has a tail, as long as its way through the stages. */
export function BarShape({
  bar: { operation, label, inside, extent },
  layout: { unit, row },
  pipelined,
}: {
  bar: Bar;
  layout: GanttLayout;
  pipelined: boolean;
}): ReactElement {
  const body = Math.max(operation.busy * unit - 1, 2);
  const height = row - 3;
  const tail = ((operation.write ?? 0) - operation.issue) * unit - 1;
  const baseline = height / 2 + FONT * 0.35;
  return (
    <>
      {!inside && <rect className="grip" width={extent} height={height} />}
      {pipelined && <rect className="tail" width={tail} height={height} rx={3} />}
      <rect className="body" width={body} height={height} rx={3} />
      <FitText
        text={label}
        size={FONT}
        room={inside ? body - 4 : extent}
        className={inside ? 'inside' : 'beside'}
        x={inside ? body / 2 : body + 3}
        y={baseline}
        textAnchor={inside ? 'middle' : 'start'}
      />
      {pipelined && (
        <text x={body + 6} y={baseline}>
          {operation.text}
        </text>
      )}
    </>
  );
}

/** Another schedule, as dashed bars at the foot of each lane. */
export function Overlay({
  overlay,
  layout: { lanes, unit },
  selected,
}: {
  overlay: Board;
  layout: GanttLayout;
  selected: string | undefined;
}): ReactElement {
  return (
    <g className="overlay">
      {overlay.routine.operations.map(({ id, text, name, issue, busy, lane }) => {
        const own = lanes.find((other) => other.name === overlay.lanes[lane]?.name);
        const top = (own?.top ?? 0) + (own?.height ?? 0) - OVERLAY - 1;
        const width = Math.max(busy * unit - 1, 2);
        return (
          <g
            key={id}
            className={classes(id === selected && 'selected')}
            transform={translate(issue * unit, top)}
          >
            <title>{`${text}, in cycle ${issue} of the overlay`}</title>
            <rect width={width} height={OVERLAY - 2} rx={2} />
            {width > 22 && (
              <FitText
                text={overlay.pipelined ? id : name}
                size={11}
                room={width - 4}
                x={width / 2}
                y={OVERLAY - 5}
                textAnchor="middle"
              />
            )}
          </g>
        );
      })}
    </g>
  );
}
