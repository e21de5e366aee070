// Handing a project to the user, as a file or a link.

import { problemsOf, refusal } from '../../../shared/problems';
import type { Project } from '../../../wasm/core';
import { core } from '../../core/client';
import { notify, useStore } from '../../state/store';
import { fileName, saveFile } from '../../ui/save';

export async function saveProject(name: string, project: Project): Promise<void> {
  const text = await core.writeProject(project);
  saveFile(`${fileName(name)}.tauscope.json`, [text], 'application/json');
}

export function savePresentProject(): void {
  const { project } = useStore.getState();
  if (project) saveProject(`${project.design}-${project.curve}`, project).catch(notify);
}

export async function linkTo(project: Project): Promise<string> {
  try {
    return new URL(await core.writeLink(project), location.href).href;
  } catch (thrown) {
    if (problemsOf(thrown)?.[0]?.field !== 'link') throw thrown;
    throw refusal('share', 'This project is too large for a link, which holds 64 KB.', 'Save it as a file.');
  }
}
