import { lazy, type ReactElement, Suspense, useState } from 'react';
import { savePresentProject } from '../../panels/saving/projects';
import { openFile } from '../../state/files';
import { pause } from '../../state/player';
import { isCurrent, useStore } from '../../state/store';
import { toggleTheme } from '../../state/theme';
import { DATASHEET, showFile } from '../../state/view';
import { FileButton } from '../../ui/FileButton';
import { Icon, IconButton } from '../../ui/Icon';
import { Choosers } from './Choosers';
import { Places } from './Places';
import { UndoButtons } from './UndoButtons';

const CurveDialog = lazy(() => import('../dialogs/CurveDialog'));
const ShareDialog = lazy(() => import('../dialogs/ShareDialog'));
const TraceDialog = lazy(() => import('../dialogs/TraceDialog'));

export function Header(): ReactElement {
  const run = useStore((store) => (isCurrent(store) ? store.run : undefined));
  const refused = useStore((store) => store.problems.length > 0);
  const [dialog, setDialog] = useState<'share' | 'trace' | 'curve'>();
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
        <UndoButtons />
        <IconButton icon="help" label="Keys (?)" onClick={() => useStore.setState({ helping: true })} />
        <IconButton icon="theme" label="Switch between light and dark" onClick={toggleTheme} />
        <FileButton
          title="Open a project, a key or certificate, or a file of NIST’s cases"
          onFile={(file) => openFile(file, file.name)}
        >
          Open
        </FileButton>
        <button type="button" title="Save a project file" onClick={savePresentProject}>
          Save
        </button>
        <button type="button" onClick={opener('share')}>
          Share
        </button>
        <button type="button" onClick={opener('trace')} {...blocked}>
          Trace
        </button>
        <button
          type="button"
          className="strong"
          aria-label="Download RTL"
          onClick={() => showFile(DATASHEET)}
          {...blocked}
        >
          <Icon name="download" />
          <span>
            <span className="spare">Download </span>RTL
          </span>
        </button>
      </div>
      <Suspense>
        {dialog === 'curve' && <CurveDialog onClose={close} />}
        {dialog === 'share' && <ShareDialog onClose={close} />}
        {dialog === 'trace' && run && <TraceDialog run={run} onClose={close} />}
      </Suspense>
    </header>
  );
}
