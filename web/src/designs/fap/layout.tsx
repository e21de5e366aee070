import type { ReactElement } from 'react';
import { count } from '../../../shared/format';
import type { FapDetails, Report } from '../../../wasm/core';
import { type Layout, type PanelSpec, slot } from '../../panels/layout';
import { datapathPanel, digitsPanel, graphPanel, registersPanel, schedulePanel } from '../../panels/machine';
import { edit, setParameter } from '../../state/actions';
import type { Moment } from '../../state/moment';
import { play, seek } from '../../state/player';
import { useStore } from '../../state/store';
import { Icon } from '../../ui/Icon';
import { Segments } from '../../ui/Segments';
import { Jobs } from './views/Jobs';
import { SpeedUp } from './views/SpeedUp';
import { SplitTable } from './views/SplitTable';
import { Splitting } from './views/Splitting';
import './views/fap.css';

const SPLITS = [
  { value: 'cyclic', label: 'Cyclic' },
  { value: 'window', label: 'Window' },
];

function SplittingHeading({ report: { summary, digits, lanes } }: { report: Report }): ReactElement {
  const split = useStore((store) => store.project?.parameters?.split) ?? summary.config.split;
  if (!summary.digits) return <span>Each ladder takes one window of k, and its own multiple of P</span>;
  const deal = (): void => {
    seek((digits[0]?.ready ?? 1) - 1);
    play();
  };
  const weights = lanes.map(
    (_, lane) => digits.filter((digit) => digit.lane === lane && digit.value !== 0).length,
  );
  return (
    <>
      <Segments
        label="Splitting"
        value={String(split)}
        options={SPLITS}
        onChange={(next) => setParameter('split', next)}
      />
      <span>{`${weights.reduce((sum, weight) => sum + weight)} nonzero digits: at most ${Math.max(...weights)} in a lane`}</span>
      <button type="button" className="small" onClick={deal}>
        <Icon name="play" />
        Watch the deal
      </button>
    </>
  );
}

function JobsHeading({ report: { jobs, lanes, last } }: { report: Report }): ReactElement {
  if (jobs.length > 1)
    return (
      <span>{`${jobs.length} multiplications at once: a result every ${count(Math.round(last / jobs.length))} cycles`}</span>
    );
  return (
    <>
      <span>One job keeps one processor busy.</span>
      <button type="button" className="small" onClick={() => edit({ jobs: 3 * lanes.length })}>
        Stream {3 * lanes.length} jobs
      </button>
    </>
  );
}

export function fapLayout(moment: Moment, details: FapDetails): Layout {
  const { report, routine } = moment;
  const { curve, config } = report.summary;
  const independent = config.split === 'independent';
  const alone = report.lanes.length === 1 && !independent;
  const subject = `${alone ? '' : `FAP ${report.lane} · `}${curve} · ν = ${config.digit} · μ = ${config.multipliers} · ${config.issue}`;
  const datapath = datapathPanel(moment, subject);
  const registers = registersPanel(moment);
  const schedule = routine ? [schedulePanel({ ...moment, routine })] : [];
  const graph = routine ? [graphPanel({ ...moment, routine })] : [];
  if (alone) {
    return {
      main: [slot(340, datapath), slot(152, ...schedule), slot(86, digitsPanel(moment))],
      side: [slot(400, ...graph), slot(250, registers)],
    };
  }

  const fact = report.summary.facts.at(-1);
  const footer = fact && <span>{`${fact.text} (${fact.origin})`}</span>;
  const lanes: PanelSpec = independent
    ? {
        id: 'jobs',
        title: 'Jobs',
        heading: <JobsHeading report={report} />,
        render: (size) => <Jobs moment={moment} size={size} />,
      }
    : {
        id: 'splitting',
        title: 'Splitting',
        heading: <SplittingHeading report={report} />,
        render: (size) => <Splitting moment={moment} size={size} />,
      };
  const speedUp: PanelSpec = {
    id: 'speed-up',
    title: 'Speed-up',
    render: (size) => <SpeedUp summary={report.summary} estimate={details.estimate} size={size} />,
  };
  const table: PanelSpec = {
    id: 'table',
    title: 'Table IV',
    footer: <span>The bits of k, split as in the paper's example.</span>,
    render: ({ width }) => <SplitTable table={details.table} wide={width > 700} />,
  };
  return {
    main: [slot(262, { ...lanes, footer }), slot(322, datapath, ...schedule)],
    side: [slot(262, speedUp, ...(independent ? [] : [table])), slot(382, ...graph, registers)],
  };
}
