// Marks files one by one, in a worker that is replaced if a hand-in takes too long or brings it down.

import type { Remote } from 'comlink';
import { unzipSync } from 'fflate';
import { handInOf } from '../../../shared/handIns';
import { idOf, type Mark, markOf, noMark, unreadable } from '../../../shared/marks';
import { refusal } from '../../../shared/problems';
import type { Exercise } from '../../../wasm/core';
import { core, sideCore } from '../../core/client';
import type { Tools } from '../../core/tools';
import { bytesOf, isZip } from '../../state/files';

const SECONDS = 120;

export interface HandIn {
  name: string;
  bytes: () => Promise<Uint8Array>;
}

/** What a system adds to a folder or a zip file by itself. */
function isLitter(path: string): boolean {
  return /(^|\/)(\.[^/.]|__MACOSX\/|Thumbs\.db$|desktop\.ini$)|\/$/.test(path);
}

async function unzipped(zip: File): Promise<HandIn[]> {
  const archive = new Uint8Array(await zip.arrayBuffer());
  const limit = await core.fileLimit();
  const sizes = new Map<string, number>();
  try {
    // This only lists them. Each is unpacked when its turn comes, and none that is too large.
    unzipSync(archive, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  } catch {
    throw refusal(
      'hand-ins',
      `${zip.name} is no zip file, or is damaged.`,
      'Download it again, or drop its folder.',
    );
  }
  const unpack = (wanted: string): Uint8Array =>
    unzipSync(archive, { filter: ({ name }) => name === wanted })[wanted] ?? new Uint8Array();
  return [...sizes].map(([name, size]) => ({
    name,
    bytes: async () => (size > limit ? new Uint8Array(limit + 1) : unpack(name)),
  }));
}

/** The hand-ins among some files, by their names. A zip file counts as its content. */
export async function handInsOf(files: (File & { path?: string })[]): Promise<HandIn[]> {
  const plain = (file: File & { path?: string }): HandIn => ({
    name: (file.webkitRelativePath || file.path || file.name).replace(/^\.?\//, ''),
    bytes: () => bytesOf(file),
  });
  const all = await Promise.all(files.map((file) => (isZip(file) ? unzipped(file) : [plain(file)])));
  const wanted = all.flat().filter(({ name }) => !isLitter(name));
  return wanted.sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
}

/** Gives the marks one after the other, until `signal` is aborted. */
export async function* marksOf(
  exercises: Exercise[],
  handIns: HandIn[],
  signal: AbortSignal,
): AsyncGenerator<Mark> {
  let job = new AbortController();
  let side: Remote<Tools> | undefined;
  const dismiss = (): void => {
    job.abort();
    job = new AbortController();
    side = undefined;
  };
  signal.addEventListener('abort', () => job.abort());
  try {
    for (const { bytes } of handIns) {
      if (signal.aborted) return;
      side ??= await sideCore(job.signal, dismiss);
      const worker = side;
      let id = '';
      const mark = async (): Promise<Mark> => {
        const project = await handInOf(worker, await bytes());
        id = idOf(project);
        return markOf(exercises, project, (index, work) =>
          worker.gradeOneOfMany(exercises[index] as Exercise, work),
        );
      };
      const late = new Promise<undefined>((resolve) => setTimeout(resolve, 1000 * SECONDS));
      const found = await Promise.race([mark().catch(unreadable), late]).catch(() => undefined);
      if (!found) dismiss();
      yield found ??
        noMark(id, `It could not be marked within ${SECONDS} s. Mark it by hand, or with tauscope check.`);
    }
  } finally {
    job.abort();
  }
}
