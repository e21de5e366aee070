// What is dropped on the page, opened, or pasted as a key. It is loaded on demand.

import { inputsOf, isKey } from '../../shared/keys';
import { refusal } from '../../shared/problems';
import type { Project } from '../../wasm/core';
import { core, tools } from '../core/client';
import { changeEdits, chooseCurve, openProject, showPage } from './actions';
import { hardwareOf } from './answers';
import { useStore, viewOf } from './store';

/** The editors whose files have no mark of their own, by the extension that each one's Export gives. */
const EDITORS: Record<string, string> = { asm: 'program', formula: 'formula', schedule: 'schedule' };

export async function applyKey(field: 'scalar' | 'point' | 'key', text: string): Promise<void> {
  const { curve, ...inputs } = inputsOf(await (await tools()).readKey(field, text), field);
  const other = useStore.getState().form?.curve !== curve && { scalar: undefined, point: undefined };
  chooseCurve(curve, { ...other, ...inputs });
}

async function importEdit(project: Project, editor: string, bytes: Uint8Array): Promise<void> {
  const side = await tools();
  const hardware = hardwareOf(project);
  const { family, sets, programs } = await side.gallery(hardware);
  if (editor === 'schedule') {
    changeEdits({
      schedules: { ...project.edits?.schedules, ...(await side.readSchedules(hardware, bytes)) },
    });
  } else if ((editor === 'formula' ? sets : programs).length === 0) {
    throw refusal(
      'project',
      `The design ${project.design} has no ${editor} to replace.`,
      'Choose its design first.',
    );
  } else {
    const kind = editor === 'formula' ? 'formulas' : 'programs';
    changeEdits({ [kind]: { ...project.edits?.[kind], [family]: await side.readText(editor, bytes) } });
  }
  showPage(editor);
}

/** A project, a link, a key and a response file are known by their content. Any other text is for an editor. */
export async function openAny(file: Blob, name: string): Promise<void> {
  const bytes = new Uint8Array(await file.slice(0, (await core.fileLimit()) + 1).arrayBuffer());
  const text = await core.readText('project', bytes);
  const store = useStore.getState();
  const page = viewOf(store).page;
  const editor =
    EDITORS[name.toLowerCase().split('.').at(-1) ?? ''] ??
    Object.values(EDITORS).find((other) => other === page);
  useStore.setState({ notice: undefined });
  if (text.trimStart().startsWith('{')) await openProject(await core.readProject(bytes));
  else if (isKey(text)) await applyKey('key', text);
  else if (/^\s*\S*#v\d+\./.test(text)) await openProject(await core.readLink(text));
  else if (/^\s*Qx\s*=/im.test(text)) useStore.setState({ vectors: { name, bytes } });
  else if (editor && store.project) await importEdit(store.project, editor, bytes);
  else
    throw refusal(
      'project',
      'It is no project, link, key or response file.',
      'A formula, schedule or program goes on its page under Explore.',
    );
}
