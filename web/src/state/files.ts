// What is dropped on the page, opened, or pasted as a key.

import { isDer, isKey } from '../../shared/keys';
import { refusal } from '../../shared/problems';
import type { Edits, Project } from '../../wasm/core';
import { core, tools } from '../core/client';
import { commitTyping } from '../run/typing';
import { hardwareOf } from './answers';
import { chooseCurve, curveOf, NO_INPUTS } from './hardware';
import { type KeyField, readKey } from './keys';
import { amend, changeEdits, edit, openProject } from './project';
import { notify, useStore, viewOf } from './store';
import { showPage } from './view';

/** The editors whose files have no mark of their own, by the extension that each one's Export gives. */
const EDITORS: Record<string, string> = { asm: 'program', formula: 'formula', schedule: 'schedule' };

/** A file's bytes, but no more than the core needs to see that it is too large. */
export async function bytesOf(file: Blob): Promise<Uint8Array> {
  const limit = await core.fileLimit();
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}

async function applyKey(field: KeyField, file: string | Uint8Array): Promise<void> {
  const { curve, ...inputs } = await readKey(field, file);
  // A private key is to give its own public key, so no earlier point stays. A public key joins the scalar for ECDH.
  const isOnSameCurve = curveOf(useStore.getState()) === curve;
  const dropped = isOnSameCurve && inputs.scalar === undefined ? {} : NO_INPUTS;
  chooseCurve(curve, { ...dropped, ...inputs }, { lead: 'The key replaced' });
}

/** Takes what was typed or pasted as the scalar or the point. A key also brings its curve. */
export function setInput(field: 'scalar' | 'point', text: string): void {
  const keep = (): void => edit({ [field]: text.trim() === '' ? undefined : text });
  if (isKey(text)) applyKey(field, text).catch(keep);
  else keep();
}

/** What a file for an editor changes in a project's edits. */
async function editsFrom(project: Project, editor: string, bytes: Uint8Array): Promise<Edits> {
  const side = await tools();
  const hardware = hardwareOf(project);
  const { family, sets, programs } = await side.gallery(hardware);
  if (editor === 'schedule') {
    const schedules = await side.readSchedules(hardware, bytes);
    return { schedules: { ...project.edits?.schedules, ...schedules } };
  }
  const shipped = editor === 'formula' ? sets : programs;
  if (shipped.length === 0) {
    const cause = `The design ${project.design} has no ${editor} to replace.`;
    throw refusal('project', cause, 'Choose its design first.');
  }
  const kind = editor === 'formula' ? 'formulas' : 'programs';
  const text = await side.readText(editor, bytes);
  return { [kind]: { ...project.edits?.[kind], [family]: text } };
}

/** The editor that a file's name points to, or else the one that is open. */
function editorFor(name: string, page: string | undefined): string | undefined {
  const extension = name.toLowerCase().split('.').at(-1) ?? '';
  return EDITORS[extension] ?? Object.values(EDITORS).find((editor) => editor === page);
}

/** Whether it is a mail or a note with a link in it, in whatever encoding. An editor's text may cite one in a comment. */
function holdsLink(name: string, bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes);
  const isSource = editorFor(name, undefined) !== undefined || /^ *# .*#v\d+\./m.test(text);
  return !isSource && !text.trimStart().startsWith('{') && /(#|%23)v\d+\.[\w-]{8}/.test(text);
}

/** A project, a link, a key and a response file are known by their content. Any other text is for an editor. */
async function open(file: Blob, name: string): Promise<void> {
  const bytes = await bytesOf(file);
  const lead = `Opening ${name} replaced`;
  commitTyping();
  useStore.setState({ notice: undefined });
  if (isDer(bytes)) return applyKey('key', bytes);
  if (holdsLink(name, bytes)) return openProject(await core.readHandIn(bytes), lead);
  const text = await core.readText('project', bytes);
  // A JWK is JSON too, and a project may quote a key.
  const isProject = text.trimStart().startsWith('{') && (!isKey(text) || /"format"\s*:/.test(text));
  if (isProject) return openProject(await core.readProject(bytes), lead);
  if (isKey(text)) return applyKey('key', text);
  if (/^\s*\S*#v\d+\./.test(text)) return openProject(await core.readLink(text), lead);
  if (/^\s*Q(IUT)?x\s*=/im.test(text)) return useStore.setState({ vectors: { name, bytes } });

  const { project } = useStore.getState();
  const editor = editorFor(name, project?.view?.page);
  if (!editor || !project) {
    const mend = 'A formula, schedule or program goes on its page under Explore.';
    throw refusal('project', 'It is no project, link, key or response file.', mend);
  }
  changeEdits(await editsFrom(project, editor, bytes), { lead });
  showPage(editor);
}

export function isZip({ name }: { name: string }): boolean {
  return /\.zip$/i.test(name);
}

/** Goes to the page that marks these files. */
export function markFiles(handIns: File[]): void {
  const store = useStore.getState();
  useStore.setState({ handIns });
  amend({ view: { ...viewOf(store), learn: 'mark', step: undefined, slide: undefined } });
}

export async function openFile(file: Blob, name: string): Promise<void> {
  if (isZip({ name })) return markFiles([new File([file], name)]);
  return open(file, name).catch(notify);
}
