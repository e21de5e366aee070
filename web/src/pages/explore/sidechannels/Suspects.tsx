// The signals that make the difference in one cycle, ranked, and lit on the datapath.

import { rollup, sum } from 'd3-array';
import { type ReactElement, useEffect, useState } from 'react';
import type { Campaign, Project, Sheet, Suspect } from '../../../../wasm/core';
import { aside } from '../../../core/client';
import { notify } from '../../../state/store';
import { Table } from '../../../ui/Table';
import { LitDatapath } from './LitDatapath';

/** Below this |t| of its own, a signal's difference may well be chance. */
const LEAST_T = 3.5;

interface Question {
  project: Project;
  campaign: Campaign;
  cycle: number;
}

function useSuspects(question: Question): Suspect[] | undefined {
  const key = JSON.stringify(question);
  const [found, setFound] = useState<{ key: string; suspects: Suspect[] }>();
  useEffect(() => {
    const { project, campaign, cycle } = JSON.parse(key) as Question;
    const job = new AbortController();
    aside(job, async (core) => {
      await core.open(project, campaign);
      setFound({ key, suspects: await core.suspects(cycle) });
    }).catch(notify);
    return () => job.abort();
  }, [key]);
  return found?.key === key ? found.suspects.filter(({ t }) => Math.abs(t) >= LEAST_T) : undefined;
}

function differenceOf({ fixed, random }: Suspect): number {
  return fixed - random;
}

function signed(bits: number): string {
  return `${bits < 0 ? '−' : '+'}${Math.abs(bits).toFixed(1)}`;
}

function sheetOf(suspects: Suspect[]): Sheet {
  const rounded = (bits: number): number => Number(bits.toFixed(1));
  return {
    title: 'Signals',
    note: '',
    columns: ['Signal', 'Difference', 'Fixed', 'Random'],
    rows: suspects.map((suspect) => [
      suspect.signal,
      rounded(differenceOf(suspect)),
      rounded(suspect.fixed),
      rounded(suspect.random),
    ]),
  };
}

export function Suspects(question: Question): ReactElement {
  const suspects = useSuspects(question);
  const notes = rollup(
    suspects ?? [],
    (ofBlock) => `${signed(sum(ofBlock, differenceOf))} bits`,
    ({ block }) => block,
  );
  return (
    <>
      <section className="card box suspects" aria-label="What causes it" aria-busy={!suspects}>
        <h2>What causes it</h2>
        <p className="hint">
          The mean bits that each signal adds to this cycle, in both groups and without noise.
        </p>
        {!suspects && <p className="placeholder">Looking at each signal…</p>}
        {suspects?.length === 0 && (
          <p className="placeholder">No signal differs by more than chance gives.</p>
        )}
        {suspects && suspects.length > 0 && <Table sheet={sheetOf(suspects)} />}
      </section>
      <LitDatapath cycle={question.cycle} notes={notes} />
    </>
  );
}
