// The running routine's dependency graph, with its critical path.

import { type ReactElement, useEffect, useRef } from 'react';
import type { RoutineView } from '../../../wasm/core';
import type { RoutineMoment } from '../../state/moment';
import type { Size } from '../../ui/size';
import { classes, pressable, progressOf } from '../marks';
import { BADGE, FONT_SIZE, layoutOf, NODE_HEIGHT, OPERATORS, prepareLayouts } from './layout';
import './graph.css';

const MARGIN = 8;
/** Below this the labels would be too small, and the graph scrolls instead. */
const SMALLEST_SCALE = 0.78;
const FORMULA = { width: 380, line: 16, padding: 20 };

interface Props {
  routine: RoutineView;
  size: Size;
  /** The cycle within the routine, if it is seen in a run. */
  offset?: number;
  selected: number | undefined;
  select: (operation: number) => void;
}

export function Nodes({ routine, size, offset, selected, select }: Props): ReactElement {
  const layout = layoutOf(routine);
  const width = layout.width + 2 * MARGIN;
  const height = layout.height + 2 * MARGIN;
  const fit = Math.min(size.width / width, size.height / height, size.width > 700 ? 1.9 : 1.15);
  const scale =
    fit >= SMALLEST_SCALE ? fit : Math.max(SMALLEST_SCALE, Math.min(1, (size.width - 16) / width));

  // A graph that scrolls keeps the newest operation in sight.
  const scroller = useRef<HTMLDivElement>(null);
  const issues = routine.operations.map(({ issue }) =>
    offset !== undefined && issue <= offset ? issue : -1,
  );
  const followed = layout.nodes[issues.indexOf(Math.max(...issues))];
  useEffect(() => {
    if (followed && scale > fit)
      scroller.current?.scrollTo(followed.x * scale - size.width / 2, followed.y * scale - size.height / 2);
  }, [followed, scale, fit, size]);

  return (
    <div ref={scroller} className="scroller">
      <svg
        className="graph"
        width={Math.floor(width * scale)}
        height={Math.floor(height * scale)}
        viewBox={`${-MARGIN} ${-MARGIN} ${width} ${height}`}
      >
        <title>{`Dependency graph of ${routine.title}`}</title>
        {layout.edges.map(({ from, to, path, critical }, index) => (
          <path
            key={String(index)}
            className={classes(
              'edge',
              critical && 'critical',
              (from === selected || to === selected) && 'selected',
            )}
            d={path}
          />
        ))}
        {routine.operations.map((operation, index) => {
          const { x = 0, y = 0, width: nodeWidth = 0 } = layout.nodes[index] ?? {};
          const operator = OPERATORS[operation.tone];
          const critical = routine.criticalPath.includes(index);
          return (
            <g
              key={operation.id}
              className={classes(
                'operation',
                `tone-${operation.tone}`,
                offset === undefined ? 'done' : progressOf(operation, offset),
                critical && 'critical',
                index === selected && 'selected',
              )}
              transform={`translate(${x - nodeWidth / 2} ${y})`}
              {...pressable(operation.text, index === selected, () => select(index))}
            >
              <title>{operation.text}</title>
              <rect
                className="body"
                y={-NODE_HEIGHT / 2}
                width={nodeWidth}
                height={NODE_HEIGHT}
                rx={NODE_HEIGHT / 2}
              />
              {operator && (
                <g className="badge" transform={`translate(${NODE_HEIGHT / 2} 0)`}>
                  <circle r={7} />
                  <text y={3.6} fontSize={10.5} fontWeight={700} textAnchor="middle">
                    {operator}
                  </text>
                </g>
              )}
              <text className="inside" x={operator ? BADGE + 3 : 7} y={4} fontSize={FONT_SIZE}>
                {operation.name}
              </text>
            </g>
          );
        })}
      </svg>
    </div>
  );
}

/** The graph, and the formula that it was compiled from: beside it, or else below it, where there is room. */
export function Graph({ moment, size }: { moment: RoutineMoment; size: Size }): ReactElement {
  const { routines } = moment.report.program;
  useEffect(() => prepareLayouts(routines), [routines]);
  const { formula } = moment.routine;
  const lines = formula.split('\n').filter((line) => line !== '' && !line.startsWith('#'));
  const height = lines.length * FORMULA.line + FORMULA.padding;
  const beside = lines.length > 0 && size.width > 2.4 * FORMULA.width;
  const below =
    lines.length > 0 && !beside && layoutOf(moment.routine).height + 2 * MARGIN + height <= size.height;
  const rest = {
    width: size.width - (beside ? FORMULA.width : 0),
    height: size.height - (below ? height : 0),
  };
  return (
    <div className={beside ? 'graph-beside' : 'graph-above'}>
      <Nodes {...moment} size={rest} offset={moment.frame.cycle - moment.start} />
      {(beside || below) && <pre className="formula mono">{beside ? formula : lines.join('\n')}</pre>}
    </div>
  );
}
