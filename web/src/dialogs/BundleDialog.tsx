// The RTL download, with a preview of its files. It is loaded on demand, together with hdl/.

import { type ReactElement, useEffect, useState } from 'react';
import { count } from '../../shared/format';
import { library } from '../../shared/hdl';
import type { Bundle, BundleFile } from '../../wasm/core';
import { core } from '../core/client';
import { asProblem, type Run } from '../state/store';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { saveFile } from '../ui/save';

/** A file's text, with a Verilog file's comments set apart. */
function Preview({ file: { path, text } }: { file: BundleFile }): ReactElement {
  const pieces = path.endsWith('.v') ? text.split(/(\/\/.*)/) : [text];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section key={path} className="preview" tabIndex={0} aria-label={path}>
      <pre className="mono">
        {pieces.map((piece, index) => (index % 2 ? <i key={String(index)}>{piece}</i> : piece))}
      </pre>
    </section>
  );
}

export default function BundleDialog({ run, onClose }: { run: Run; onClose: () => void }): ReactElement {
  const [bundle, setBundle] = useState<Bundle>();
  const [path, setPath] = useState('rtl/tauscope_core.v');
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => {
    core.bundle(run.id, library).then(setBundle, setFailure);
  }, [run]);
  const download = async (): Promise<void> =>
    saveFile(`${bundle?.name}.zip`, [(await core.zip(run.id, library)) as BlobPart], 'application/zip');
  const file = bundle?.files.find((candidate) => candidate.path === path);
  const { curve, cycles } = run.report.summary;
  return (
    <Dialog title="Download RTL" wide onClose={onClose}>
      <p>
        Verilog-2005 for the hardware on screen, on {curve}. Unzip it and run <code>make test</code>: the
        testbench checks the same result in the same {count(cycles)} cycles.
      </p>
      {bundle?.notes
        .filter((note) => note.startsWith('**'))
        .map((note) => (
          <p key={note} className="warning">
            {note.replace(/[*`]/g, '')}
          </p>
        ))}
      <div className="bundle">
        <ul aria-label="Files">
          {bundle?.files.map((entry) => (
            <li key={entry.path}>
              <button
                type="button"
                className="mono"
                aria-pressed={entry.path === path}
                onClick={() => setPath(entry.path)}
              >
                {entry.path}
              </button>
            </li>
          ))}
        </ul>
        {file && <Preview file={file} />}
      </div>
      <footer>
        {failure === undefined ? (
          <span className="muted">Licensed MIT-0. The testbench and the README contain your scalar.</span>
        ) : (
          <span className="problem" role="alert">
            {asProblem(failure).cause} {asProblem(failure).mend}
          </span>
        )}
        <button
          type="button"
          className="primary"
          disabled={!bundle}
          onClick={() => download().catch(setFailure)}
        >
          <Icon name="download" />
          Download zip
        </button>
      </footer>
    </Dialog>
  );
}
