import { type ReactElement, useEffect, useState } from 'react';
import { explain } from '../../../shared/problems';
import type { Project } from '../../../wasm/core';
import { linkTo } from '../../panels/saving/projects';
import { bare, modeOf } from '../../state/course';
import { asProblem, type Store, useStore } from '../../state/store';
import { CopyField } from '../../ui/CopyField';
import { Dialog } from '../../ui/Dialog';

/** The project as it is embedded: without the course around it, and with the views that are on screen. */
function embedded(store: Store, project: Project): Project {
  const state = bare(project);
  // The views that stood beside a lesson mean nothing once it is left.
  const shown = modeOf(store) === 'dock' ? state.view?.shown : undefined;
  return { ...state, view: { ...state.view, shown } };
}

function embeddingOf(link: string): string {
  const source = link.replace(/(\?[^#]*)?#/, '?embed#');
  return `<iframe src="${source}" title="Tauscope" width="100%" height="600"></iframe>`;
}

export default function ShareDialog({ onClose }: { onClose: () => void }): ReactElement {
  const project = useStore((store) => store.project);
  const [link, setLink] = useState('');
  const [html, setHtml] = useState('');
  const [status, setStatus] = useState('');
  useEffect(() => {
    if (!project) return;
    const refuse = (thrown: unknown): void => setStatus(explain(asProblem(thrown)));
    linkTo(project).then(setLink, refuse);
    linkTo(embedded(useStore.getState(), project)).then(embeddingOf).then(setHtml, refuse);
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
      <CopyField label="Link" rows={5} text={link} />
      <details>
        <summary>Embed it in a course page</summary>
        <p className="hint">
          This shows the views beside a lesson, the enlarged view, or else the first two, with the controls to
          play them.
        </p>
        <CopyField label="HTML to embed" rows={4} text={html} />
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
