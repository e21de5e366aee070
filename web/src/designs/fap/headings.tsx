// What stands beside the titles of the FAP's views.

import { sum } from 'd3-array';
import type { ReactElement } from 'react';
import { count } from '../../../shared/format';
import type { Report } from '../../../wasm/core';
import { applyPreset, presetOf } from '../../state/hardware';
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

/** From the best core to the paper's, and back. */
const COUNTERPARTS: Record<string, { id: string; label: string }> = {
  'k163-window': { id: 'k163-paper', label: "The paper's core" },
  'k163-paper': { id: 'k163-window', label: 'Our best core' },
};

export function OtherCore(): ReactElement | null {
  const presets = useStore(
    ({ catalog }) => catalog?.designs.find(({ about }) => about.name === 'fap')?.presets,
  );
  const present = useStore(presetOf);
  const counterpart = COUNTERPARTS[presets?.[present]?.id ?? ''];
  const other = presets?.find(({ id }) => id === counterpart?.id);
  if (!other) return null;
  return (
    <button type="button" className="small" onClick={() => applyPreset('fap', other)}>
      {counterpart?.label}
    </button>
  );
}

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
