// Giving a project to someone else, as a file or a link.

import { type ReactElement, useState } from 'react';
import type { Project } from '../../../wasm/core';
import { linkTo, saveProject } from '../../panels/saving/projects';
import { notify } from '../../state/store';
import { CopyField } from '../../ui/CopyField';
import { PatientButton } from '../../ui/PatientButton';

interface Props {
  what: string;
  name: string;
  /** Without one, the buttons are disabled. */
  project: Project | undefined;
  /** Whether the project is still being checked. */
  waiting?: boolean;
}

/** Saves a project as a file, or shows its link. */
export function Handing({ what, name, project, waiting = false }: Props): ReactElement {
  const [link, setLink] = useState<{ of: string; url: string }>();
  const key = JSON.stringify(project);
  const show = async (): Promise<void> => project && setLink({ of: key, url: await linkTo(project) });
  const save = async (): Promise<void> => project && saveProject(name, project);
  return (
    <div className="handing">
      <PatientButton
        className="primary"
        disabled={!project}
        waiting={waiting}
        onPress={() => save().catch(notify)}
      >
        Save the {what}
      </PatientButton>
      <PatientButton disabled={!project} waiting={waiting} onPress={() => show().catch(notify)}>
        Get its link
      </PatientButton>
      {link && link.of === key && <CopyField label={`Link to the ${what}`} rows={3} text={link.url} />}
    </div>
  );
}
