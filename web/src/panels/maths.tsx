// The views of the mathematics that the run serves. They stand outside a design's layout, and each fills the workbench.

import { type ReactElement, useEffect, useState } from 'react';
import type { CurvePlot, RealCurve, RealSum } from '../../wasm/core';
import { core } from '../core/client';
import { digitAt } from '../run/digitAt';
import { describeWalk, hopAt } from '../run/hops';
import type { Moment } from '../run/moment';
import { seek } from '../state/player';
import { notify } from '../state/store';
import { useSetting } from '../state/view';
import type { Size } from '../ui/size';
import { Chain } from '../views/maths/Chain';
import { Chord, type Pair, usualPair } from '../views/maths/Chord';
import { Division } from '../views/maths/Division';
import { Orbits } from '../views/maths/Orbits';
import { Race } from '../views/maths/Race';
import { Walk } from '../views/maths/Walk';
import { Zoom } from '../views/maths/Zoom';
import type { PanelSpec } from './layout';

interface ChordProps {
  moment: Moment;
  plot: CurvePlot;
  curve: RealCurve;
  size: Size;
}

/** Until the points are dragged, the picture has a tangent while the machine doubles, and a chord while it adds. */
function DraggedChord({ moment: { report, frame }, plot, curve, size }: ChordProps): ReactElement {
  const [setting, set] = useSetting('chord', '');
  const points = curve.pieces.flat();
  const [left, right] = hopAt(report, frame.cycle)?.terms ?? [];
  const [first = -1, second = -1] = setting.split(' ').map(Number);
  const wanted: Pair =
    first in points && second in points
      ? [first, second]
      : usualPair(curve, left !== undefined && left.j === right?.j);

  // The points are drawn with the sum that belongs to them, and so a moment after they have moved.
  const [drawn, setDrawn] = useState<{ pair: Pair; sum?: RealSum }>();
  const key = JSON.stringify([wanted, curve.a, ...wanted.flatMap((index) => points[index])]);
  useEffect(() => {
    const [pair, ...numbers] = JSON.parse(key) as [Pair, number, number, number, number, number];
    core.realSum(...numbers).then((sum) => setDrawn({ pair, sum }), notify);
  }, [key]);
  if (!drawn) return <p className="placeholder" />;
  return (
    <Chord
      {...{ plot, curve, size }}
      hops={report.maths.hops}
      cycle={frame.cycle}
      pair={drawn.pair}
      sum={drawn.sum}
      onMove={(pair) => set(pair.join(' '))}
    />
  );
}

/** Those of the views that a run has. */
export function mathsPanels(moment: Moment): PanelSpec[] {
  const { report, frame } = moment;
  const { plot, maths, summary } = report;
  const { cycle } = frame;
  const reals = plot?.reals;
  const walk = <span className="story">{describeWalk(report, cycle)}</span>;
  const panels: (PanelSpec | false | undefined)[] = [
    summary.result && {
      id: 'zoom',
      title: 'Protocol to cycle',
      heading: <span>Each row enlarges the lit cell above it</span>,
      render: (size) => <Zoom moment={moment} size={size} onSeek={seek} />,
    },
    plot &&
      maths.hops.length > 0 && {
        id: 'walk',
        title: 'The way to kP',
        footer: walk,
        render: (size) => <Walk plot={plot} hops={maths.hops} cycle={cycle} size={size} />,
      },
    plot &&
      reals && {
        id: 'chord',
        title: 'Chord and tangent',
        heading: <span>Drag P and Q. Bring them together for a tangent</span>,
        footer: maths.hops.length > 0 && walk,
        render: (size) => (
          <DraggedChord
            key={summary.definition ?? summary.curve}
            moment={moment}
            plot={plot}
            curve={reals}
            size={size}
          />
        ),
      },
    maths.race.length > 0 && {
      id: 'race',
      title: 'Methods racing',
      heading: <span>Point operations for your k, counted as on paper</span>,
      render: (size) => <Race moment={moment} size={size} />,
    },
    maths.divisions.length > 0 && {
      id: 'division',
      title: 'Division by τ',
      footer: (
        <span>Take the digit away (orange). Then divide by τ, which turns the number and shrinks it.</span>
      ),
      render: (size) => <Division steps={maths.divisions} position={digitAt(report, cycle)} size={size} />,
    },
    plot &&
      plot.frobenius.length > 0 && {
        id: 'orbits',
        title: 'The Frobenius map',
        footer: (
          <span>
            With each digit, τ squares both coordinates of every point. All land on the curve again.
          </span>
        ),
        render: (size) => <Orbits plot={plot} maps={digitAt(report, cycle)} size={size} />,
      },
    maths.chain.length > 0 && {
      id: 'chain',
      title: 'The way to 1/z',
      footer: (
        <span>
          Squarings push the ones to the left (green), and one product fills the rest (blue). Click a row.
        </span>
      ),
      render: (size) => <Chain rungs={maths.chain} cycle={cycle} size={size} onSeek={seek} />,
    },
  ];
  return panels.flatMap((panel) => panel || []);
}
