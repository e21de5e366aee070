// The views of the curve and the field, which share a place with the registers.

import { lazy, Suspense } from 'react';
import { readSignal } from '../run/values';
import type { Moment } from '../state/moment';
import type { Layout, PanelSpec } from './layout';

const Points = lazy(() => import('../views/Points'));
const Bases = lazy(() => import('../views/Bases'));

function fieldPanels({ report, frame }: Moment): PanelSpec[] {
  const { plot, squares } = report;
  const bits = readSignal(report, frame, 'x_i', 'hardware')?.width ?? 0;
  const panels: (PanelSpec | false | undefined)[] = [
    plot && {
      id: 'points',
      title: 'Points',
      render: (size) => (
        <Suspense>
          <Points plot={plot} size={size} />
        </Suspense>
      ),
    },
    squares.length > 0 && {
      id: 'bases',
      title: 'Bases',
      render: (size) => (
        <Suspense>
          <Bases squares={squares} bits={bits} size={size} />
        </Suspense>
      ),
    },
  ];
  return panels.filter((panel): panel is PanelSpec => Boolean(panel));
}

export function withField({ main, side }: Layout, moment: Moment): Layout {
  return {
    main,
    side: side.map((slot) =>
      slot === side.at(-1) ? { ...slot, panels: [...slot.panels, ...fieldPanels(moment)] } : slot,
    ),
  };
}
