// A routine's dependency graph, with its critical path.

import type { ReactElement } from 'react';
import { useEffect, useRef } from 'react';
import { clamp } from '../../../shared/numbers';
import type { OperationView, RoutineView } from '../../../wasm/core';
import type { RoutineMoment, Stage } from '../../run/moment';
import { stageAt } from '../../run/moment';
import { classes } from '../../ui/classes';
import type { Size } from '../../ui/size';
import { SMALLEST_TYPE } from '../FitText';
import { pressable } from '../pressing';
import { Svg, translate } from '../Svg';
import {
  BADGE,
  FONT_SIZE,
  type GraphLayout,
  layoutOf,
  NODE_HEIGHT,
  OPERATORS,
  prepareLayouts,
} from './layout';
import './graph.css';

const MARGIN = 8;
/** Below this the labels would be too small, and the graph scrolls instead. */
const SMALLEST_SCALE = (1.01 * SMALLEST_TYPE) / FONT_SIZE;
const FORMULA = { width: 380, line: 16, padding: 20 };

interface NodeProps {
  operation: OperationView;
  place: GraphLayout['nodes'][number] | undefined;
  stage: Stage;
  critical: boolean;
  selected: boolean;
  onPress: () => void;
}

function OperationNode({ operation, place, stage, critical, selected, onPress }: NodeProps): ReactElement {
  const { x = 0, y = 0, width = 0 } = place ?? {};
  const operator = OPERATORS[operation.tone];
  const radius = NODE_HEIGHT / 2;
  return (
    <g
      className={classes(
        'operation',
        `tone-${operation.tone}`,
        stage,
        critical && 'critical',
        selected && 'selected',
      )}
      transform={translate(x - width / 2, y)}
      {...pressable(operation.text, selected, onPress)}
    >
      <title>{operation.text}</title>
      <rect className="body" y={-radius} width={width} height={NODE_HEIGHT} rx={radius} />
      {operator && (
        <g className="badge" transform={translate(radius, 0)}>
          <circle r={7} />
          <text y={3.9} fontSize={FONT_SIZE} fontWeight={700} textAnchor="middle">
            {operator}
          </text>
        </g>
      )}
      <text className="inside" x={operator ? BADGE + 3 : 7} y={4} fontSize={FONT_SIZE}>
        {operation.name}
      </text>
    </g>
  );
}

/** The operation that was issued last, `offset` cycles into the routine. Before any was, the first. */
function newestOperation({ operations }: RoutineView, offset = -1): number {
  const issues = operations.map(({ issue }) => (issue <= offset ? issue : -1));
  return issues.indexOf(Math.max(...issues));
}

interface Props {
  routine: RoutineView;
  size: Size;
  /** The cycle within the routine, if it is seen in a run. */
  offset?: number;
  selected: number | undefined;
  onSelect: (operation: number) => void;
}

export function Graph({ routine, size, offset, selected, onSelect }: Props): ReactElement {
  const layout = layoutOf(routine);
  const width = layout.width + 2 * MARGIN;
  const height = layout.height + 2 * MARGIN;
  const largestScale = size.width > 700 ? 1.9 : 1.15;
  const fit = Math.min(size.width / width, size.height / height, largestScale);
  const scrolls = fit < SMALLEST_SCALE;
  const scale = scrolls ? clamp((size.width - 16) / width, SMALLEST_SCALE, 1) : fit;

  // A graph that scrolls keeps the newest operation in sight.
  const scroller = useRef<HTMLDivElement>(null);
  const followed = layout.nodes[newestOperation(routine, offset)];
  useEffect(() => {
    if (!followed || !scrolls) return;
    scroller.current?.scrollTo(followed.x * scale - size.width / 2, followed.y * scale - size.height / 2);
  }, [followed, scale, scrolls, size]);

  return (
    <div ref={scroller} className="scroller">
      <Svg
        className="graph"
        title={`Dependency graph of ${routine.title}`}
        size={{ width: Math.floor(width * scale), height: Math.floor(height * scale) }}
        viewBox={`${-MARGIN} ${-MARGIN} ${width} ${height}`}
      >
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
        {routine.operations.map((operation, index) => (
          <OperationNode
            key={operation.id}
            operation={operation}
            place={layout.nodes[index]}
            stage={offset === undefined ? 'done' : stageAt(offset, operation.issue, operation.write)}
            critical={routine.criticalPath.includes(index)}
            selected={index === selected}
            onPress={() => onSelect(index)}
          />
        ))}
      </Svg>
    </div>
  );
}

interface RunningProps extends Pick<Props, 'size' | 'onSelect'> {
  moment: RoutineMoment;
}

/** The running routine's graph, and its formula: beside it, or else below it, where there is room. */
export function GraphWithFormula({ moment, size, onSelect }: RunningProps): ReactElement {
  const { report, routine, frame, start, selected } = moment;
  const { routines } = report.program;
  useEffect(() => prepareLayouts(routines), [routines]);

  const lines = routine.formula.split('\n').filter((text) => text !== '' && !text.startsWith('#'));
  const formulaHeight = lines.length * FORMULA.line + FORMULA.padding;
  const graphHeight = layoutOf(routine).height + 2 * MARGIN;
  const beside = lines.length > 0 && size.width > 2.4 * FORMULA.width;
  const below = lines.length > 0 && !beside && graphHeight + formulaHeight <= size.height;
  const rest = {
    width: size.width - (beside ? FORMULA.width : 0),
    height: size.height - (below ? formulaHeight : 0),
  };
  return (
    <div className={beside ? 'graph-beside' : 'graph-above'}>
      <Graph
        routine={routine}
        size={rest}
        offset={frame.cycle - start}
        selected={selected}
        onSelect={onSelect}
      />
      {(beside || below) && <pre className="formula mono">{beside ? routine.formula : lines.join('\n')}</pre>}
    </div>
  );
}
