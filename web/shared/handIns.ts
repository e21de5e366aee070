// From the file that a student has sent to their project.

import PostalMime from 'postal-mime';
import type { Project } from '../wasm/core';

/** What is needed of the core, in this thread or in another. */
export interface Reader {
  fileLimit(): number | Promise<number>;
  readHandIn(file: Uint8Array): Project | Promise<Project>;
}

/** A mail has headers that say who sent it or how it is encoded, before its first empty line. */
function isMail(file: Uint8Array): boolean {
  const start = new TextDecoder('latin1').decode(file.subarray(0, 1 << 16));
  const [head = ''] = start.split(/\r?\n\r?\n/, 1);
  return /^(From |[\w-]+:)/.test(head) && /^(From|Content-[\w-]+|MIME-Version):/im.test(head);
}

/** The attachments come first, since the text may only quote the exercise. */
async function partsOf(mail: Uint8Array): Promise<Uint8Array[]> {
  const { attachments, text = '', html = '' } = await PostalMime.parse(mail);
  const files = attachments.map(({ content }) => new Uint8Array(content as ArrayBuffer));
  return [...files, new TextEncoder().encode(`${text}\n.\n${html}`)];
}

/** A project file, any text with a link in it, or a mail that holds either. */
export async function handInOf(core: Reader, file: Uint8Array): Promise<Project> {
  if (file.length > (await core.fileLimit()) || !isMail(file)) return core.readHandIn(file);
  const projects: Project[] = [];
  let refusal: unknown;
  // A note pasted under a line "From:" only looks like a mail, so the whole file is tried too.
  for (const part of [...(await partsOf(file)), file]) {
    try {
      projects.push(await core.readHandIn(part));
    } catch (thrown) {
      refusal = thrown;
    }
  }
  const project = projects.find(({ handIn }) => handIn) ?? projects[0];
  if (!project) throw refusal;
  return project;
}
