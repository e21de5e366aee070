import type { FoldedDetails } from '../../../wasm/core';
import { datapathPanel } from '../../panels/datapath';
import type { DesignViews } from '../../panels/design';
import { digitsPanel } from '../../panels/digits';
import { graphPanel } from '../../panels/graph';
import { type Layout, type PanelSpec, slot } from '../../panels/layout';
import { registersPanel } from '../../panels/registers';
import { schedulePanel } from '../../panels/schedule';
import type { Moment } from '../../run/moment';
import { seek } from '../../state/player';
import { ChartView } from '../../views/chart/ChartView';
import { Conversions } from './views/Conversions';
import { Curves } from './views/Curves';
import { Gates } from './views/Gates';
import { jobsOf, within } from './views/jobs';
import { Partials } from './views/Partials';
import './views/folded.css';

function layout(moment: Moment, first: FoldedDetails): Layout {
  const { report, frame } = moment;
  const { config } = report.summary;
  const jobs = jobsOf(report, first);
  const job = jobs.findLast(({ start }) => start <= frame.cycle) ?? jobs[0];
  const { details } = job;
  // Between two jobs, the core holds a part of each curve.
  const loading = moment.span.phase === 'reload';
  const curve = loading ? `${job.curve} → ${jobs[jobs.indexOf(job) + 1]?.curve}` : job.curve;
  const block = Number(config.block);
  const word = Number(config.word);
  const { live } = frame.scene;
  const grid: PanelSpec = {
    id: 'grid',
    title: 'Partial products',
    tab: 'Partials',
    heading: <span>{job.product} Each cell carries its low word on.</span>,
    render: (size) =>
      live?.design === 'folded' ? (
        <Partials grid={live} details={details} block={block} word={word} size={size} />
      ) : (
        <p className="placeholder">The first product comes after k is recoded and P is converted.</p>
      ),
  };
  const curves: PanelSpec = {
    id: 'curves',
    title: 'Curves',
    heading: <span>The core holds the shaded parts. The host writes one in each cycle.</span>,
    footer: <span>Cycles are simulated. The values of f, a, b and x are in hex.</span>,
    render: ({ width }) => <Curves moment={moment} jobs={jobs} width={width} onSeek={seek} />,
  };
  const conversion: PanelSpec = {
    id: 'conversion',
    title: 'Conversion',
    heading: (
      <span>{`The field's ${details.degree} bits move to the top of ${config.capacity}, and fill whole words of ${config.word}.`}</span>
    ),
    render: (size) => <Conversions details={details} size={size} />,
  };
  const shapes: PanelSpec = {
    id: 'shapes',
    title: details.shapes.title,
    tab: 'Shapes',
    footer: <span>{details.shapes.note}</span>,
    render: (size) => <ChartView chart={details.shapes} size={size} />,
  };
  const gates: PanelSpec = {
    id: 'gates',
    title: details.gates.title,
    tab: 'Gates',
    footer: <span>{details.gates.note}</span>,
    render: () => <Gates sheet={details.gates} />,
  };
  return {
    main: [
      slot(298, datapathPanel(moment, `${curve} · ${block} × ${word} bits · capacity ${config.capacity}`)),
      slot(196, jobs.length > 1 && curves, grid, conversion, schedulePanel(moment)),
      slot(86, digitsPanel(within(moment, job), details.koblitz ? 'τNAF' : 'NAF', 'left')),
    ],
    side: [slot(385, graphPanel(moment), shapes, gates), slot(265, registersPanel(moment))],
  };
}

export default { layout } satisfies DesignViews<'folded'>;
