// The views of the curve and the field, which share a place with the registers.

import type { Moment } from '../run/moment';
import { readSignal } from '../run/values';
import { edit } from '../state/project';
import { Bases } from '../views/Bases';
import { Points } from '../views/Points';
import type { Layout, PanelSpec } from './layout';
import { slot } from './layout';

function pointsPanel({ report: { plot } }: Moment): PanelSpec | undefined {
  if (!plot) return undefined;
  return {
    id: 'points',
    title: 'Points',
    render: (size) => <Points plot={plot} size={size} onPick={(k) => edit({ scalar: String(k) })} />,
  };
}

function basesPanel({ report, frame }: Moment): PanelSpec | undefined {
  if (report.squares.length === 0) return undefined;
  const bits = readSignal(report, frame, 'x_i', 'hardware')?.width ?? 0;
  return {
    id: 'bases',
    title: 'Bases',
    render: (size) => <Bases squares={report.squares} bits={bits} size={size} />,
  };
}

export function withField({ main, side }: Layout, moment: Moment): Layout {
  const last = side.at(-1);
  if (!last) return { main, side };
  return {
    main,
    side: side.with(-1, slot(last.share, ...last.panels, pointsPanel(moment), basesPanel(moment))),
  };
}
