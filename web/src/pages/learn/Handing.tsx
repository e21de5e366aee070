// Giving a project to someone else, as a file or a link.

import { type ReactElement, useState } from 'react';
import type { Project } from '../../../wasm/core';
import { core } from '../../core/client';
import { notify } from '../../state/store';
import { fileName, saveFile } from '../../ui/save';

async function saveAs(name: string, project: Project): Promise<void> {
  saveFile(`${fileName(name)}.tauscope.json`, [await core.writeProject(project)], 'application/json');
}

async function linkTo(project: Project): Promise<string> {
  return new URL(await core.writeLink(project), location.href).href;
}

/** Saves a project as a file, or shows its link. Without a project, the buttons wait. */
export function Handing({
  what,
  name,
  project,
}: {
  what: string;
  name: string;
  project: Project | undefined;
}): ReactElement {
  const [link, setLink] = useState<{ of: string; url: string }>();
  const key = JSON.stringify(project);
  const show = async (): Promise<void> => project && setLink({ of: key, url: await linkTo(project) });
  return (
    <div className="handing">
      <button
        type="button"
        className="primary"
        disabled={!project}
        onClick={() => project && saveAs(name, project).catch(notify)}
      >
        Save the {what}
      </button>
      <button type="button" disabled={!project} onClick={() => show().catch(notify)}>
        Get its link
      </button>
      {link && link.of === key && (
        <textarea
          className="mono"
          aria-label={`Link to the ${what}`}
          readOnly
          rows={3}
          value={link.url}
          onFocus={({ target }) => target.select()}
        />
      )}
    </div>
  );
}
