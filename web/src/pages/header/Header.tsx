import { lazy, type ReactElement, Suspense, useRef, useState } from 'react';
import type { Config, CurveEntry } from '../../../wasm/core';
import { core } from '../../core/client';
import {
  applyPreset,
  chooseCurve,
  chooseDesign,
  DATASHEET,
  openFile,
  showFile,
  showPage,
} from '../../state/actions';
import { isLocked, modeOf } from '../../state/course';
import { pause } from '../../state/player';
import { isCurrent, notify, useStore, useView } from '../../state/store';
import { toggleTheme } from '../../state/theme';
import { Icon, IconButton } from '../../ui/Icon';
import { fileName, saveFile } from '../../ui/save';

const CurveDialog = lazy(() => import('../dialogs/CurveDialog'));
const ShareDialog = lazy(() => import('../dialogs/ShareDialog'));
const TraceDialog = lazy(() => import('../dialogs/TraceDialog'));

const canonical = (parameters: Config = {}): string => Object.entries(parameters).sort().join();

function Places(): ReactElement {
  const page = useView('page');
  const file = useView('file');
  const learning = useStore(modeOf) === 'learn';
  const exploring = page !== undefined && file === undefined && !learning;
  const learn = async (): Promise<void> => (await import('../learn/navigation')).showLearn('contents');
  return (
    <nav className="places" aria-label="Places">
      <button
        type="button"
        aria-pressed={(page ?? file) === undefined && !learning}
        onClick={() => showPage(undefined)}
      >
        Workbench
      </button>
      <button type="button" aria-pressed={exploring} onClick={() => showPage(page ?? 'schedule')}>
        Explore
      </button>
      <button type="button" aria-pressed={learning} onClick={() => learn().catch(notify)}>
        Learn
      </button>
    </nav>
  );
}

function Choosers({ onDefine }: { onDefine: () => void }): ReactElement {
  const catalog = useStore((store) => store.catalog);
  const design = useStore((store) => store.project?.design ?? '');
  const curve = useStore(({ project, form, pending }) =>
    pending ? project?.curve : (form?.curve ?? project?.curve),
  );
  const locked = useStore((store) => isLocked(store, 'design') || modeOf(store) === 'learn');
  const presets = catalog?.designs.find(({ about }) => about.name === design)?.presets ?? [];
  const preset = useStore(({ project }) =>
    presets.findIndex(
      (other) =>
        other.curve === curve &&
        canonical(other.parameters) === canonical(project?.parameters) &&
        other.scalar === project?.scalar &&
        !project?.point,
    ),
  );
  const group = (label: string, test: (entry: CurveEntry) => boolean): ReactElement => (
    <optgroup label={label}>
      {catalog?.curves.filter(test).map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </optgroup>
  );
  return (
    <fieldset className="choosers" aria-label="Hardware" disabled={locked}>
      <label>
        <span>Design</span>
        <select value={design} onChange={({ target }) => chooseDesign(target.value)}>
          {!catalog?.designs.some(({ about }) => about.name === design) && <option>{design}</option>}
          {catalog?.designs.map(({ about }) => (
            <option key={about.name} value={about.name}>
              {about.title}
            </option>
          ))}
        </select>
      </label>
      <label>
        <span>Curve</span>
        <select
          value={curve}
          onChange={({ target }) => (target.value === '' ? onDefine() : chooseCurve(target.value))}
        >
          {!catalog?.curves.some(({ name }) => name === curve) && (
            <option value={curve}>{curve?.includes('=') ? 'Own' : curve}</option>
          )}
          {group('NIST, binary', ({ sec, prime }) => sec !== undefined && !prime)}
          {group('NIST, prime', ({ sec, prime }) => sec !== undefined && prime)}
          {group('Toys', ({ sec }) => sec === undefined)}
          <option value="">Define…</option>
        </select>
      </label>
      <label>
        <span>Preset</span>
        <select
          value={preset}
          onChange={({ target }) => {
            const chosen = presets[Number(target.value)];
            if (chosen) applyPreset(design, chosen);
          }}
        >
          {preset < 0 && <option value={-1}>Your own</option>}
          {presets.map(({ title }, index) => (
            <option key={title} value={index}>
              {title}
            </option>
          ))}
        </select>
      </label>
    </fieldset>
  );
}

async function saveProject(): Promise<void> {
  const { project } = useStore.getState();
  if (project)
    saveFile(
      `${fileName(`${project.design}-${project.curve}`)}.tauscope.json`,
      [await core.writeProject(project)],
      'application/json',
    );
}

export function Header(): ReactElement {
  const run = useStore((store) => (isCurrent(store) ? store.run : undefined));
  const refused = useStore((store) => store.problems.length > 0);
  const [dialog, setDialog] = useState<'share' | 'trace' | 'curve'>();
  const picker = useRef<HTMLInputElement>(null);
  const close = (): void => setDialog(undefined);
  const opener = (name: typeof dialog) => (): void => {
    pause();
    setDialog(name);
  };
  const blocked = { disabled: refused, title: refused ? 'Mend the marked input first' : undefined };
  return (
    <header className="header">
      <div className="brand">
        <img src="./icon.svg" alt="" width={28} height={28} />
        <div>
          <h1>Tauscope</h1>
          <Places />
          <p>Elliptic-curve hardware, one clock cycle at a time</p>
        </div>
      </div>
      <Choosers onDefine={opener('curve')} />
      <div className="actions">
        <IconButton icon="help" label="Keys (?)" onClick={() => useStore.setState({ helping: true })} />
        <IconButton icon="theme" label="Switch between light and dark" onClick={toggleTheme} />
        <button
          type="button"
          title="Open a project, a key in PEM, or a NIST response file"
          onClick={() => picker.current?.click()}
        >
          Open
        </button>
        <button type="button" title="Save a project file" onClick={() => saveProject().catch(notify)}>
          Save
        </button>
        <button type="button" onClick={opener('share')}>
          Share
        </button>
        <button type="button" onClick={opener('trace')} {...blocked}>
          Trace
        </button>
        <button type="button" className="strong" onClick={() => showFile(DATASHEET)} {...blocked}>
          <Icon name="download" />
          Download RTL
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={async ({ target }) => {
          if (target.files?.[0]) await openFile(target.files[0], target.files[0].name);
          target.value = '';
        }}
      />
      <Suspense>
        {dialog === 'curve' && <CurveDialog onClose={close} />}
        {dialog === 'share' && <ShareDialog onClose={close} />}
        {dialog === 'trace' && run && <TraceDialog run={run} onClose={close} />}
      </Suspense>
    </header>
  );
}
