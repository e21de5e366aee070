// The Export page: the bundle's files, its datasheet and its download. It is loaded on demand, with hdl/.

import { type ReactElement, useEffect, useState } from 'react';
import { area, count } from '../../../shared/format';
import { library } from '../../../shared/hdl';
import type { Bundle, BundleFile, Problem } from '../../../wasm/core';
import { aside } from '../../core/client';
import { DATASHEET, setView, showFile } from '../../state/actions';
import { asProblem, isCurrent, useStore, useView } from '../../state/store';
import { Busy } from '../../ui/Busy';
import { Icon } from '../../ui/Icon';
import { saveFile } from '../../ui/save';
import { Preview } from './Preview';
import './export.css';

function Tree({ files, open }: { files: BundleFile[]; open: BundleFile | undefined }): ReactElement {
  const folderOf = ({ path }: BundleFile): string => path.slice(0, path.lastIndexOf('/') + 1);
  const folders = [...new Set(files.map(folderOf))];
  return (
    <nav className="card tree" aria-label="Files">
      {folders.map((folder) => (
        <ul key={folder} className={folder && 'folder'}>
          {folder && <li className="mono muted">{folder}</li>}
          {files
            .filter((file) => folderOf(file) === folder)
            .map((file) => (
              <li key={file.path}>
                <button
                  type="button"
                  className="mono"
                  aria-label={file.path}
                  aria-pressed={file === open}
                  onClick={() => setView({ file: file.module })}
                >
                  {file.path.slice(folder.length)}
                </button>
              </li>
            ))}
        </ul>
      ))}
    </nav>
  );
}

export default function ExportPage(): ReactElement {
  const run = useStore((store) => store.run);
  const current = useStore(isCurrent);
  const name = useView('file');
  const [made, setMade] = useState<{ id: number; bundle: Bundle; zip: Uint8Array }>();
  const [refused, setRefused] = useState<{ id: number; problem: Problem }>();
  useEffect(() => {
    if (!run) return;
    const job = new AbortController();
    aside(job, (core) => core.bundle(run.project, library)).then(
      (result) => setMade({ id: run.id, ...result }),
      (thrown) => setRefused({ id: run.id, problem: asProblem(thrown) }),
    );
    return () => job.abort();
  }, [run]);
  const problem = refused?.id === run?.id ? refused?.problem : undefined;
  const busy = <Busy text="Generating the bundle" onCancel={() => showFile(undefined)} />;
  if (!run || !made || problem) {
    return (
      <main className="views card">
        <p className="placeholder">
          {problem
            ? `${problem.cause} ${problem.mend}`
            : run
              ? busy
              : 'There is no bundle until the marked inputs are mended.'}
        </p>
      </main>
    );
  }

  const { files, notes } = made.bundle;
  const ready = current && made.id === run.id;
  const open =
    files.find(({ module }) => module === name) ?? files.find(({ module }) => module === DATASHEET);
  const { curve, cycles, synthesized } = run.report.summary;
  const download = (): void => saveFile(`${made.bundle.name}.zip`, [made.zip as BlobPart], 'application/zip');

  return (
    <main className="export" aria-busy={!ready}>
      <section className="card offer" aria-label="Download">
        <div>
          <h2>Verilog for this hardware, on {curve}</h2>
          <p>
            Unzip it and run <code>make test</code>: it checks the same result in the same {count(cycles)}{' '}
            cycles.{' '}
            {synthesized ? (
              `Synthesized: ${area(synthesized)}.`
            ) : (
              <>
                For its area, run <code>make synth</code>.
              </>
            )}{' '}
            Licensed MIT-0. The testbenches and the README contain your scalar.
          </p>
          {made.id !== run.id && busy}
          {notes
            .filter((note) => note.startsWith('**'))
            .map((note) => (
              <p key={note} className="warning">
                {note.replace(/[*`]/g, '')}
              </p>
            ))}
        </div>
        <button type="button" className="primary" disabled={!ready} onClick={download}>
          <Icon name="download" />
          Download zip
        </button>
      </section>
      <Tree files={files} open={open} />
      {open && <Preview key={open.path} file={open} />}
    </main>
  );
}
