// From the file that a student has sent to their project.

import PostalMime from 'postal-mime';
import { fileLimit, type Project, readHandIn } from '../../wasm/core';

/** A mail has headers that say who sent it or how it is encoded, before its first empty line. */
function isMail(file: Uint8Array): boolean {
  const start = Buffer.from(file.subarray(0, 1 << 16)).toString('latin1');
  const [head = ''] = start.split(/\r?\n\r?\n/, 1);
  return /^(From |[\w-]+:)/.test(head) && /^(From|Content-[\w-]+|MIME-Version):/im.test(head);
}

/** The attachments come first, since the text may only quote the exercise. */
async function partsOf(mail: Uint8Array): Promise<Uint8Array[]> {
  const { attachments, text = '', html = '' } = await PostalMime.parse(mail);
  const files = attachments.map(({ content }) => Buffer.from(content as ArrayBuffer));
  return [...files, Buffer.from(`${text}\n.\n${html}`)];
}

/** A project file, any text with a link in it, or a mail that holds either. */
export async function handInOf(file: Uint8Array): Promise<Project> {
  if (file.length > fileLimit() || !isMail(file)) return readHandIn(file);
  const projects: Project[] = [];
  let refusal: unknown;
  // A note pasted under a line "From:" only looks like a mail, so the whole file is tried too.
  for (const part of [...(await partsOf(file)), file]) {
    try {
      projects.push(readHandIn(part));
    } catch (thrown) {
      refusal = thrown;
    }
  }
  const project = projects.find(({ handIn }) => handIn) ?? projects[0];
  if (!project) throw refusal;
  return project;
}
