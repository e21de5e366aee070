import type { Config, FapDetails } from '../../../wasm/core';
import { datapathPanel } from '../../panels/datapath';
import type { DesignViews } from '../../panels/design';
import { digitsPanel } from '../../panels/digits';
import { graphPanel } from '../../panels/graph';
import { type Layout, type PanelSpec, slot } from '../../panels/layout';
import { registersPanel } from '../../panels/registers';
import { schedulePanel } from '../../panels/schedule';
import type { Moment } from '../../run/moment';
import { seek } from '../../state/player';
import { followLane } from '../../state/view';
import { JobsHeading, OtherCore, SplittingHeading } from './headings';
import { SampledSpeedUp } from './SampledSpeedUp';
import { SampledWidths } from './SampledWidths';
import { Jobs } from './views/Jobs';
import { PointTable } from './views/PointTable';
import { SplitTable } from './views/SplitTable';
import { Splitting } from './views/Splitting';
import './views/fap.css';

const LANE_ACTIONS = { onFollow: followLane, onSeek: seek };

function laneName(lane: number): string {
  return `FAP ${lane}`;
}

function streamsJobs(config: Config): boolean {
  return config.split === 'independent';
}

/** What each processor does over time. */
function lanesPanel(moment: Moment): PanelSpec {
  const { report } = moment;
  const fact = report.summary.facts.at(-1);
  const footer = fact && <span>{`${fact.text} (${fact.origin})`}</span>;
  if (streamsJobs(report.summary.config)) {
    return {
      id: 'jobs',
      title: 'Jobs',
      heading: <JobsHeading report={report} />,
      footer,
      render: (size) => <Jobs moment={moment} size={size} {...LANE_ACTIONS} />,
    };
  }
  return {
    id: 'splitting',
    title: 'Splitting',
    heading: <SplittingHeading report={report} />,
    footer,
    render: (size) => <Splitting moment={moment} size={size} {...LANE_ACTIONS} />,
  };
}

/** The τNAF's table of points, if it has one, and the chart of its widths. */
function tablePanels(moment: Moment, { points }: FapDetails): { points?: PanelSpec; widths?: PanelSpec } {
  const { summary } = moment.report;
  if (summary.config.method !== 'tnaf') return {};
  const widths: PanelSpec = {
    id: 'widths',
    title: 'Widths',
    render: (size) => <SampledWidths summary={summary} size={size} />,
  };
  if (points.length === 0) return { widths };
  const table: PanelSpec = {
    id: 'point-table',
    title: 'Table',
    render: ({ width }) => <PointTable moment={moment} points={points} wide={width > 700} />,
  };
  return { points: table, widths };
}

function digitsOf(moment: Moment): PanelSpec {
  const { width } = moment.report.summary.config;
  return width === 2 ? digitsPanel(moment) : digitsPanel(moment, `width-${width} τNAF`, 'left');
}

function layout(moment: Moment, details: FapDetails): Layout {
  const { report } = moment;
  const { curve, config } = report.summary;
  const subject = `${curve} · ν = ${config.digit} · μ = ${config.multipliers} · ${config.issue}`;
  const schedule = schedulePanel(moment);
  const graph = graphPanel(moment);
  const registers = registersPanel(moment);
  const { points, widths } = tablePanels(moment, details);
  if (report.lanes.length === 1 && !streamsJobs(config)) {
    const datapath = datapathPanel(moment, subject);
    const heading = (
      <>
        {datapath.heading}
        <OtherCore />
      </>
    );
    return {
      main: [slot(340, { ...datapath, heading }), slot(152, schedule), slot(86, digitsOf(moment))],
      side: [slot(400, graph, widths), slot(250, points, registers)],
    };
  }

  const datapath = datapathPanel(moment, `${laneName(report.lane)} · ${subject}`);
  const speedUp: PanelSpec = {
    id: 'speed-up',
    title: 'Speed-up',
    render: (size) => <SampledSpeedUp summary={report.summary} estimate={details.estimate} size={size} />,
  };
  const table: PanelSpec = {
    id: 'table',
    title: 'Table IV',
    footer: <span>The bits of k, split as in the paper's example.</span>,
    render: ({ width }) => <SplitTable table={details.table} wide={width > 700} />,
  };
  return {
    main: [slot(262, lanesPanel(moment)), slot(322, datapath, schedule)],
    side: [slot(262, speedUp, widths, !streamsJobs(config) && table), slot(382, graph, points, registers)],
  };
}

export default { layout, laneName, streamsJobs } satisfies DesignViews<'fap'>;
