// Where the nodes and edges of a dependency graph go.

import {
  coordGreedy,
  coordSimplex,
  decrossDfs,
  decrossTwoLayer,
  graph,
  layeringLongestPath,
  layeringSimplex,
  sugiyama,
} from 'd3-dag';
import { curveBumpY, line } from 'd3-shape';
import type { RoutineView, Tone } from '../../../wasm/core';
import { textWidth } from '../ruler';

export const NODE_HEIGHT = 20;
export const FONT_SIZE = 12.5;
/** The operator's badge at a node's left. */
export const BADGE = 18;
export const OPERATORS: Partial<Record<Tone, string>> = {
  adder: '+',
  multiplier: '×',
  squarer: 'S',
  divider: '÷',
};

export interface GraphLayout {
  width: number;
  height: number;
  /** In the order of the operations; x and y are the centre. */
  nodes: { x: number; y: number; width: number }[];
  edges: { from: number; to: number; path: string; critical: boolean }[];
}

/** The most operations for which the slower methods are worth their time. */
const FINELY_LAID_OUT = 90;

const layouts = new WeakMap<RoutineView['edges'], GraphLayout>();
const shapes = new Map<string, GraphLayout>();
const MOST_SHAPES = 100;

function isDrawn({ kind, distance }: RoutineView['edges'][number]): boolean {
  return kind === 'data' && distance === 0;
}

function compute({ operations, edges, criticalPath }: RoutineView): GraphLayout {
  const widths = operations.map(({ name, tone }, index) => {
    const label = textWidth(name, FONT_SIZE, criticalPath.includes(index));
    const badge = tone in OPERATORS ? BADGE - 2 : 0;
    return label + 15 + badge;
  });
  const dag = graph<number, undefined>();
  const nodes = operations.map((_, index) => dag.node(index));
  for (const { from, to } of edges.filter(isDrawn)) {
    const source = nodes[from];
    const target = nodes[to];
    if (source && target) dag.link(source, target);
  }
  const fine = operations.length <= FINELY_LAID_OUT;
  const { width, height } = sugiyama()
    .layering(fine ? layeringSimplex() : layeringLongestPath().topDown(false))
    .decross(fine ? decrossTwoLayer() : decrossDfs())
    .coord(fine ? coordSimplex() : coordGreedy())
    .nodeSize(({ data }: { data: number }) => [widths[data] ?? 0, NODE_HEIGHT])
    .gap([8, 17])(dag);

  const draw = line().curve(curveBumpY);
  const half = NODE_HEIGHT / 2;
  return {
    width,
    height,
    nodes: nodes.map(({ x, y, data }) => ({ x, y, width: widths[data] ?? 0 })),
    edges: [...dag.links()].map(({ source, target, points }) => {
      // An edge passes straight through the layers between its ends, so that it clears their nodes.
      const route = points.flatMap(([x, y]): [number, number][] => [
        [x, y - half],
        [x, y + half],
      ]);
      const position = criticalPath.indexOf(source.data);
      const critical = position >= 0 && criticalPath[position + 1] === target.data;
      return { from: source.data, to: target.data, path: draw(route.slice(1, -1)) ?? '', critical };
    }),
  };
}

/** Most changes of a parameter leave a routine's graph as it was. */
function recall(routine: RoutineView): GraphLayout {
  const key = JSON.stringify([
    routine.operations.map(({ name, tone }) => [name, tone]),
    routine.edges.filter(isDrawn).map(({ from, to }) => [from, to]),
    routine.criticalPath,
  ]);
  if (shapes.size > MOST_SHAPES) shapes.clear();
  const layout = shapes.get(key) ?? compute(routine);
  shapes.set(key, layout);
  return layout;
}

export function layoutOf(routine: RoutineView): GraphLayout {
  const layout = layouts.get(routine.edges) ?? recall(routine);
  layouts.set(routine.edges, layout);
  return layout;
}

/** Lays routines out one by one once the page has settled, so that playback need not stop for them. Returns how to give up. */
export function prepareLayouts(routines: RoutineView[]): () => void {
  const timers = routines.map((routine, index) => setTimeout(layoutOf, 250 + 20 * index, routine));
  return () => timers.forEach(clearTimeout);
}
