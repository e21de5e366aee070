// What stands beside the titles of the views of several processors.

import { sum } from 'd3-array';
import type { ReactElement } from 'react';
import { count } from '../../../shared/format';
import type { Report } from '../../../wasm/core';
import { play, seek } from '../../state/player';
import { edit, setParameter } from '../../state/project';
import { useStore } from '../../state/store';
import { Icon } from '../../ui/Icon';
import { Segments } from '../../ui/Segments';
import { weightOf } from './views/Dealing';

const SPLITS = [
  { value: 'cyclic', label: 'Cyclic' },
  { value: 'window', label: 'Window' },
];

export function SplittingHeading({ report }: { report: Report }): ReactElement {
  const { summary, digits, lanes } = report;
  const split = useStore((store) => store.project?.parameters?.split) ?? summary.config.split;
  if (!summary.digits) return <span>Each ladder takes one window of k, and its own multiple of P</span>;
  const deal = (): void => {
    seek((digits[0]?.ready ?? 1) - 1);
    play();
  };
  const weights = lanes.map((_, lane) => weightOf(report, lane));
  return (
    <>
      <Segments
        label="Splitting"
        value={String(split)}
        options={SPLITS}
        onChange={(next) => setParameter('split', next)}
      />
      <span>{`${sum(weights)} nonzero digits: at most ${Math.max(...weights)} in a lane`}</span>
      <button type="button" className="small" onClick={deal}>
        <Icon name="play" />
        Watch the deal
      </button>
    </>
  );
}

export function JobsHeading({ report: { jobs, lanes, last } }: { report: Report }): ReactElement {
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
