// Examples of the views that all designs share. They run on the catalog's first design.

import type { Example } from '../panels/example';
import { ignore } from '../panels/example';
import { hasRoutine } from '../run/moment';
import { Bases } from '../views/Bases';
import { ChartView } from '../views/chart/ChartView';
import { Digits } from '../views/Digits';
import { Datapath } from '../views/datapath/Datapath';
import { Gantt } from '../views/gantt/Gantt';
import { GraphWithFormula } from '../views/graph/Graph';
import { LeakageTrace } from '../views/leakage/Trace';
import { Chain } from '../views/maths/Chain';
import { Division } from '../views/maths/Division';
import { Orbits } from '../views/maths/Orbits';
import { Race } from '../views/maths/Race';
import { Walk } from '../views/maths/Walk';
import { Zoom } from '../views/maths/Zoom';
import { Points } from '../views/Points';
import { Registers } from '../views/Registers';
import { Schedule } from '../views/schedule/Schedule';
import { TimelineFigure } from '../views/timeline/TimelineFigure';

const TOY = { curve: 'K-7' };
const WIDE = { width: 760, height: 150 };
const SQUARE = { width: 360, height: 300 };

export default [
  {
    name: 'datapath',
    project: TOY,
    size: { width: 760, height: 320 },
    draw: ({ moment }) => <Datapath moment={moment} onSelect={ignore} onOpen={ignore} />,
  },
  {
    name: 'schedule',
    project: TOY,
    size: WIDE,
    draw: ({ moment, size }) =>
      hasRoutine(moment) && (
        <Schedule moment={{ ...moment, selected: 2 }} size={size} onSelect={ignore} onSeek={ignore} />
      ),
  },
  {
    name: 'graph',
    project: TOY,
    size: { width: 360, height: 400 },
    draw: ({ moment, size }) =>
      hasRoutine(moment) && <GraphWithFormula moment={moment} size={size} onSelect={ignore} />,
  },
  {
    name: 'digits',
    project: { curve: 'K-17' },
    size: { width: 260, height: 90 },
    draw: ({ moment, size }) => <Digits moment={moment} size={size} onSeek={ignore} />,
  },
  {
    name: 'registers',
    project: TOY,
    size: SQUARE,
    draw: ({ moment }) => (
      <Registers moment={moment} all={false} wide={false} onSelect={ignore} actions={() => null} />
    ),
  },
  {
    name: 'points',
    project: { curve: 'K-5', scalar: '5' },
    size: SQUARE,
    draw: ({ moment: { report }, size }) =>
      report.plot && <Points plot={report.plot} size={size} onPick={ignore} />,
  },
  {
    name: 'bases',
    project: TOY,
    size: SQUARE,
    draw: ({ core, project, moment, size }) => (
      <Bases squares={moment.report.squares} bits={core.form(project).width} size={size} />
    ),
  },
  {
    name: 'zoom',
    project: TOY,
    size: { width: 760, height: 340 },
    draw: ({ moment, size }) => <Zoom moment={moment} size={size} onSeek={ignore} />,
  },
  {
    name: 'walk',
    project: { curve: 'K-5', scalar: '7', parameters: { method: 'ladder' } },
    size: SQUARE,
    draw: ({ moment: { report, frame }, size }) =>
      report.plot && <Walk plot={report.plot} hops={report.maths.hops} cycle={frame.cycle} size={size} />,
  },
  {
    name: 'race',
    project: TOY,
    size: { width: 760, height: 300 },
    draw: ({ moment, size }) => <Race moment={moment} size={size} />,
  },
  {
    name: 'division',
    project: TOY,
    size: { width: 560, height: 300 },
    draw: ({ moment, size }) => <Division steps={moment.report.maths.divisions} position={2} size={size} />,
  },
  {
    name: 'orbits',
    project: { curve: 'K-5' },
    size: SQUARE,
    draw: ({ moment: { report }, size }) => report.plot && <Orbits plot={report.plot} maps={1} size={size} />,
  },
  {
    name: 'chain',
    project: TOY,
    size: { width: 560, height: 240 },
    draw: ({ moment: { report }, size }) => (
      <Chain rungs={report.maths.chain} cycle={report.last} size={size} onSeek={ignore} />
    ),
  },
  {
    name: 'timeline',
    project: TOY,
    size: { width: 760, height: 90 },
    draw: ({ moment }) => <TimelineFigure report={moment.report} />,
  },
  {
    name: 'leakage',
    project: TOY,
    size: { width: 760, height: 260 },
    draw: ({ core, project, moment, size }) => {
      const recording = new core.Leakage(project);
      const readings = recording.read();
      return (
        <LeakageTrace
          moment={moment}
          toggles={recording.toggles()}
          readings={readings}
          zoom={1}
          size={size}
          onSeek={ignore}
        />
      );
    },
  },
  {
    name: 'gantt',
    project: TOY,
    size: { width: 760, height: 300 },
    draw: ({ core, project, size }) => <Gantt board={core.board(project)} width={size.width} row={22} />,
  },
  {
    name: 'chart',
    project: TOY,
    size: { width: 520, height: 300 },
    draw: ({ core, size }) => {
      const [chart] = core.analysis({}).charts;
      if (!chart) return null;
      // Every eighth point is enough to see the axes, the key and the marks.
      const series = chart.series.map((own) => ({
        ...own,
        marks: own.marks.filter((_, index) => index % 8 === 0),
      }));
      return <ChartView chart={{ ...chart, series }} size={size} />;
    },
  },
] satisfies Example[];
