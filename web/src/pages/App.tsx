import { type DragEvent, lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import { count } from '../../shared/format';
import type { Problem } from '../../wasm/core';
import { core } from '../core/client';
import { openFile } from '../state/actions';
import { modeOf } from '../state/course';
import { cancelRun } from '../state/running';
import { openExample } from '../state/startup';
import { useStore, useView } from '../state/store';
import { Busy } from '../ui/Busy';
import { IconButton } from '../ui/Icon';
import { Header } from './header/Header';
import { handleShortcut } from './keyboard';
import { Inputs } from './sidebar/Inputs';
import { Result } from './sidebar/Result';
import { Transport } from './workbench/Transport';
import { Views } from './workbench/Views';

const ExportPage = lazy(() => import('./export/ExportPage'));
const ExplorePage = lazy(() => import('./explore/ExplorePage'));

const Course = lazy(() => import('./learn/Course'));
const VerifyDialog = lazy(() => import('./dialogs/VerifyDialog'));
const HelpDialog = lazy(() => import('./dialogs/HelpDialog'));

const SUBJECTS: Record<string, string> = {
  link: 'This link cannot be opened',
  project: 'This file cannot be opened',
};

function Fatal({ problem }: { problem: Problem }): ReactElement {
  return (
    <main className="fatal" role="alert">
      <h1>{SUBJECTS[problem.field] ?? 'Tauscope cannot start'}</h1>
      <p>{problem.cause}</p>
      <p>{problem.mend}</p>
      {problem.field === 'link' && (
        <button type="button" className="primary" onClick={openExample}>
          Open the example instead
        </button>
      )}
    </main>
  );
}

function Loading(): ReactElement {
  const loaded = useStore((store) => store.loaded);
  return (
    <div className="loading" role="status">
      <img src="./icon.svg" alt="" width={56} height={56} />
      <h1>Tauscope</h1>
      <progress aria-label="Loading the simulator" value={loaded} />
      <p className="muted">Loading the simulator…</p>
    </div>
  );
}

function Notice({ problem }: { problem: Problem }): ReactElement {
  return (
    <div className="notice" role="alert">
      <p>
        {problem.field in SUBJECTS && <strong>{SUBJECTS[problem.field]}. </strong>}
        {problem.position && `Line ${problem.position.line}: `}
        {problem.cause} {problem.mend}
      </p>
      <IconButton icon="close" label="Dismiss" onClick={() => useStore.setState({ notice: undefined })} />
    </div>
  );
}

function Embedded(): ReactElement {
  const summary = useStore((store) => store.run?.report.summary);
  const design = useStore((store) =>
    store.catalog?.designs.find(({ about }) => about.name === summary?.design),
  );
  return (
    <header className="embedded">
      <h1>{summary && `${design?.about.title} on ${summary.curve}`}</h1>
      <a
        href={location.pathname + location.hash}
        target="_blank"
        rel="noreferrer"
        onClick={({ currentTarget }) => currentTarget.setAttribute('href', location.pathname + location.hash)}
      >
        Open in Tauscope
      </a>
    </header>
  );
}

function Running(): ReactElement {
  const [cycles, setCycles] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => core.progress().then(setCycles, () => {}), 200);
    return () => clearInterval(timer);
  }, []);
  return (
    <div className="running">
      <Busy text={`Running: ${count(cycles)} cycles so far`} onCancel={cancelRun} />
    </div>
  );
}

function acceptFile(event: DragEvent): void {
  if (!event.dataTransfer.types.includes('Files')) return;
  event.preventDefault();
  const file = event.dataTransfer.files[0];
  if (file) openFile(file, file.name);
}

function acceptPaste({ target, clipboardData }: ClipboardEvent): void {
  if (target instanceof Element && target.closest('input, textarea, [contenteditable], dialog')) return;
  const file = clipboardData?.files[0];
  const text = clipboardData?.getData('text');
  if (file) openFile(file, file.name);
  else if (text?.trim()) openFile(new Blob([text]), 'The pasted text');
}

export function App(): ReactElement {
  const fatal = useStore((store) => store.fatal);
  const notice = useStore((store) => store.notice);
  const ready = useStore((store) => store.project !== undefined);
  const vectors = useStore((store) => store.vectors);
  const pending = useStore((store) => store.pending);
  const focus = useView('focus');
  const exporting = useView('file') !== undefined;
  const exploring = useView('page') !== undefined;
  const mode = useStore(modeOf);
  const helping = useStore((store) => store.helping);
  useEffect(() => {
    addEventListener('keydown', handleShortcut);
    addEventListener('paste', acceptPaste);
    return () => {
      removeEventListener('keydown', handleShortcut);
      removeEventListener('paste', acceptPaste);
    };
  }, []);

  if (fatal) return <Fatal problem={fatal} />;
  if (!ready) return <Loading />;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the Open button does the same from the keyboard.
    <div
      className="app"
      data-mode={mode}
      data-focus={mode === 'plain' ? focus : undefined}
      onDragOver={acceptFile}
      onDrop={acceptFile}
    >
      {mode === 'embed' ? <Embedded /> : mode !== 'present' && <Header />}
      <Suspense>{mode !== 'plain' && mode !== 'embed' && <Course />}</Suspense>
      {(mode === 'plain' || mode === 'dock') && (
        <aside className="sidebar" aria-label="Inputs and result">
          <Inputs />
          <Result />
        </aside>
      )}
      {mode === 'learn' ? null : exporting || exploring ? (
        <Suspense>{exporting ? <ExportPage /> : <ExplorePage />}</Suspense>
      ) : (
        <>
          <Views />
          <Transport />
        </>
      )}
      <Suspense>{helping && <HelpDialog onClose={() => useStore.setState({ helping: false })} />}</Suspense>
      <Suspense>{vectors && <VerifyDialog {...vectors} />}</Suspense>
      {pending && <Running />}
      {notice && <Notice problem={notice} />}
    </div>
  );
}
