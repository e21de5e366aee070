// Giving a project to someone else, as a file or a link.

import { type ReactElement, useState } from 'react';
import type { Project } from '../../../wasm/core';
import { linkTo, saveProject } from '../../panels/saving/projects';
import { notify } from '../../state/store';
import { CopyField } from '../../ui/CopyField';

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
        onClick={() => project && saveProject(name, project).catch(notify)}
      >
        Save the {what}
      </button>
      <button type="button" disabled={!project} onClick={() => show().catch(notify)}>
        Get its link
      </button>
      {link && link.of === key && <CopyField label={`Link to the ${what}`} rows={3} text={link.url} />}
    </div>
  );
}
