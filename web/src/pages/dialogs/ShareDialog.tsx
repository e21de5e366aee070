import { type ReactElement, useEffect, useState } from 'react';
import { core } from '../../core/client';
import { asProblem, useStore } from '../../state/store';
import { Dialog } from '../../ui/Dialog';

export default function ShareDialog({ onClose }: { onClose: () => void }): ReactElement {
  const project = useStore((store) => store.project);
  const [link, setLink] = useState('');
  const [status, setStatus] = useState('');
  useEffect(() => {
    if (!project) return;
    core.writeLink(project).then(
      (fragment) => setLink(new URL(fragment, location.href).href),
      (thrown) => setStatus(`${asProblem(thrown).cause} ${asProblem(thrown).mend}`),
    );
  }, [project]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setStatus('Copied.');
    } catch {
      setStatus('The browser refused. Select the link and copy it.');
    }
  };
  return (
    <Dialog title="Share" onClose={onClose}>
      <p>This link opens the same design, inputs, cycle and view.</p>
      <p className="warning">
        <strong>The link holds the scalar k.</strong> Anyone who has it can read k, so never share one with a
        real private key. Tauscope sends it to no server.
      </p>
      <textarea
        className="mono"
        aria-label="Link"
        readOnly
        rows={5}
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <details>
        <summary>Embed it in a course page</summary>
        <p className="hint">
          This shows the enlarged view, or else the first two, with the controls to play them.
        </p>
        <textarea
          className="mono"
          aria-label="HTML to embed"
          readOnly
          rows={4}
          value={`<iframe src="${link.replace(/(\?[^#]*)?#/, '?embed#')}" title="Tauscope" width="100%" height="600"></iframe>`}
          onFocus={({ target }) => target.select()}
        />
      </details>
      <footer>
        <span role="status">{status}</span>
        <button type="button" className="primary" disabled={!link} onClick={copy}>
          Copy link
        </button>
      </footer>
    </Dialog>
  );
}
