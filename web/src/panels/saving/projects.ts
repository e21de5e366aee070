// Handing a project to the user, as a file or a link.

import type { Project } from '../../../wasm/core';
import { core } from '../../core/client';
import { fileName, saveFile } from '../../ui/save';

export async function saveProject(name: string, project: Project): Promise<void> {
  const text = await core.writeProject(project);
  saveFile(`${fileName(name)}.tauscope.json`, [text], 'application/json');
}

export async function linkTo(project: Project): Promise<string> {
  const fragment = await core.writeLink(project);
  return new URL(fragment, location.href).href;
}
