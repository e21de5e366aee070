// The Export page: the bundle's files, its datasheet and its download. It is loaded on demand, with hdl/.

import type { ReactNode } from 'react';
import { type ReactElement, useEffect, useState } from 'react';
import { warningsOf } from '../../../shared/bundles';
import { area, count } from '../../../shared/format';
import { library } from '../../../shared/hdl';
import { explain } from '../../../shared/problems';
import type { BoardFit, Bundle, BundleFile, Problem, Summary } from '../../../wasm/core';
import { aside } from '../../core/client';
import type { Run } from '../../state/store';
import { asProblem, isCurrent, useStore, useView } from '../../state/store';
import { DATASHEET, showFile } from '../../state/view';
import { Busy } from '../../ui/Busy';
import { Icon } from '../../ui/Icon';
import { PatientButton } from '../../ui/PatientButton';
import { saveFile } from '../../ui/save';
import { Boards } from './Boards';
import { FileTree } from './FileTree';
import { Preview } from './Preview';
import './export.css';

interface Made {
  /** The run that it was made from. */
  id: number;
  bundle: Bundle;
  zip: Uint8Array;
  fits: BoardFit[];
}

/** The latest bundle, which may be an earlier run's, and why this run has none if it is refused. */
function useBundle(run: Run | undefined): { made?: Made; problem?: Problem } {
  const [made, setMade] = useState<Made>();
  const [refused, setRefused] = useState<{ id: number; problem: Problem }>();
  useEffect(() => {
    if (!run) return;
    const job = new AbortController();
    aside(job, (core) => Promise.all([core.bundle(run.project, library), core.boardFits(run.project)])).then(
      ([files, fits]) => setMade({ id: run.id, ...files, fits }),
      (thrown) => setRefused({ id: run.id, problem: asProblem(thrown) }),
    );
    return () => job.abort();
  }, [run]);
  return { made, problem: refused?.id === run?.id ? refused?.problem : undefined };
}

function Placeholder({ children, isBusy }: { children: ReactNode; isBusy?: boolean }): ReactElement {
  return (
    <main className="views card" aria-busy={isBusy}>
      <p className="placeholder">{children}</p>
    </main>
  );
}

function Offer({ summary: { curve, cycles, synthesized, memoryBits } }: { summary: Summary }): ReactElement {
  const howToSynthesize = (
    <>
      For its area, run <code>make synth</code>.
    </>
  );
  return (
    <>
      <h2>Verilog for this hardware, on {curve}</h2>
      <p>
        Unzip it and run <code>make test</code>: it checks the same result in the same {count(cycles)} cycles.{' '}
        {synthesized ? `Synthesized: ${area(synthesized, memoryBits)}.` : howToSynthesize} Licensed MIT-0. The
        testbenches and the README contain your scalar.
      </p>
    </>
  );
}

export default function ExportPage(): ReactElement {
  const run = useStore((store) => store.run);
  const current = useStore(isCurrent);
  const refused = useStore((store) => store.problems.length > 0);
  const name = useView('file');
  const { made, problem } = useBundle(run);
  const busy = <Busy text="Generating the bundle" onCancel={() => showFile(undefined)} />;
  if (problem) return <Placeholder>{explain(problem)}</Placeholder>;
  if (!run) return <Placeholder>There is no bundle until the marked inputs are mended.</Placeholder>;
  if (!made) return <Placeholder isBusy>{busy}</Placeholder>;

  const { bundle, zip, fits } = made;
  const fileOf = (wanted: string | undefined): BundleFile | undefined =>
    bundle.files.find(({ module }) => module === wanted);
  const open = fileOf(name) ?? fileOf(DATASHEET);
  const ready = current && made.id === run.id;
  const download = (): void => saveFile(`${bundle.name}.zip`, [zip as BlobPart], 'application/zip');
  return (
    <main className="export" aria-busy={!ready}>
      <section className="card offer" aria-label="Download">
        <div>
          <Offer summary={run.report.summary} />
          {made.id !== run.id && busy}
          {ready && fits.length > 0 && <Boards fits={fits} />}
          {warningsOf(bundle).map((warning) => (
            <p key={warning} className="warning">
              {warning}
            </p>
          ))}
        </div>
        <PatientButton className="primary" disabled={refused} waiting={!ready} onPress={download}>
          <Icon name="download" />
          Download zip
        </PatientButton>
      </section>
      <FileTree files={bundle.files} open={open} />
      {open && <Preview key={open.path} file={open} />}
    </main>
  );
}
