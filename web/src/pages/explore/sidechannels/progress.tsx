// A campaign while it runs: what it has found, how far it is, and its export.

import { type ReactElement, useEffect, useState } from 'react';
import { exportTraces, runCampaign } from '../../../../shared/campaigns';
import { verdictOf } from '../../../../shared/findings';
import { count } from '../../../../shared/format';
import type { Findings, Project } from '../../../../wasm/core';
import { useCrew, type Work } from '../../../state/campaigns';
import { Problems } from '../../../ui/Problems';
import { fileName, saveFile } from '../../../ui/save';
import type { Counted } from './settings';

/** The milliseconds between two drawings of what has been found. */
const PAUSE = 250;

export interface Found {
  findings: Findings;
  statistics: Float64Array;
}

export function useCampaign(project: Project, campaign: Counted): Work<Found> {
  return useCrew({ project, campaign }, async (crew, { project, campaign }, show) => {
    const report = async (): Promise<void> =>
      show({ findings: await crew.lead.findings(), statistics: await crew.lead.statistics() });
    let due = 0;
    await runCampaign(crew, project, campaign, async () => {
      if (performance.now() < due) return;
      await report();
      due = performance.now() + PAUSE;
    });
    await report();
  });
}

interface ProgressProps<T> {
  work: Work<T>;
  done: number;
  total: number;
}

/** How far some work is, while it is not done. */
export function Progress<T>({
  work: { status, cancel, restart },
  done,
  total,
}: ProgressProps<T>): ReactElement | null {
  if (status === 'done') return null;
  return (
    <span className="progress">
      <progress aria-label="Progress" value={done} max={total} />
      {count(done)} of {count(total)}
      <button type="button" onClick={status === 'running' ? cancel : restart}>
        {status === 'running' ? 'Cancel' : 'Start again'}
      </button>
    </span>
  );
}

interface CampaignProps {
  project: Project;
  campaign: Counted;
}

function Exporting({ onEnd, ...asked }: CampaignProps & { onEnd: () => void }): ReactElement {
  const work = useCrew<CampaignProps, number>(asked, async (crew, { project, campaign }, show) => {
    const file = await exportTraces(crew, project, campaign, show);
    const name = fileName(`${project.design} ${project.curve} ${campaign.test}`);
    saveFile(`${name}.npz`, [file as Uint8Array<ArrayBuffer>], 'application/zip');
  });
  const isOver = work.status !== 'running' && work.problems.length === 0;
  useEffect(() => {
    if (isOver) onEnd();
  }, [isOver, onEnd]);
  return (
    <>
      <Progress work={work} done={work.shown ?? 0} total={asked.campaign.traces} />
      <Problems problems={work.problems} />
    </>
  );
}

function ExportButton(asked: CampaignProps): ReactElement {
  // The export is of the settings as they were at the click, and a change of them ends it.
  const key = JSON.stringify(asked);
  const [exported, setExported] = useState<string>();
  if (exported !== undefined && exported !== key) setExported(undefined);
  if (exported === key) return <Exporting {...asked} onEnd={() => setExported(undefined)} />;
  return (
    <button type="button" title="The traces with their inputs, for NumPy" onClick={() => setExported(key)}>
      Save .npz
    </button>
  );
}

/** The sentence that says what has been found, with the progress or the export beside it. */
export function Outcome({ work, ...asked }: CampaignProps & { work: Work<Found> }): ReactElement {
  const findings = work.shown?.findings;
  const verdict = findings && verdictOf(findings);
  const canExport = findings && work.status === 'done' && asked.campaign.test !== 'timing';
  return (
    <div className="toolbar outcome" data-status={work.status}>
      <p className={verdict?.grade} data-testid="verdict">
        {verdict?.sentence}
      </p>
      <Problems problems={work.problems} />
      <Progress work={work} done={findings?.latest.traces ?? 0} total={asked.campaign.traces} />
      {canExport && <ExportButton {...asked} />}
    </div>
  );
}
