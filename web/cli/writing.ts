// Writing files so that a full disk or Ctrl-C loses nothing: each is written beside its place, and then renamed.

import { randomUUID } from 'node:crypto';
import { accessSync, constants, mkdirSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { chmod, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { explained } from './files';

/** The options of a command that writes a file. */
export interface Output {
  out: string;
  force?: boolean;
}

export interface File {
  path: string;
  pieces: Iterable<Uint8Array>;
}

/** The place that each draft is to take. */
type Drafts = Map<string, string>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

async function writeDraft({ path, pieces }: File, drafts: Drafts): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  // A pipe or a device, such as /dev/stdout, has no content to lose, and must not be replaced. A folder fails here.
  const isFileOrNew = old ? old.isFile() : !/[\\/]$/.test(path);
  if (!isFileOrNew) return writeFile(path, pieces);

  // Renaming would replace a link instead of its file, and would not ask whether that file is read-only.
  const place = old ? realpathSync(path) : path;
  if (old) accessSync(place, constants.W_OK);
  mkdirSync(dirname(place), { recursive: true });
  const draft = join(dirname(place), `.tauscope-${randomUUID()}.partial`);
  drafts.set(draft, place);
  // Some disks tell that they are full only when they are flushed.
  await writeFile(draft, pieces, { flag: 'wx', mode: old?.mode, flush: old !== undefined });
  if (old) await chmod(draft, old.mode);
}

/** Writes files piece by piece, making their folders if need be. None takes its place before all are complete. */
export async function write(files: File[]): Promise<void> {
  const drafts: Drafts = new Map();
  const cleanUp = (): void => {
    for (const draft of drafts.keys()) rmSync(draft, { force: true });
    for (const signal of SIGNALS) process.off(signal, interrupt);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    cleanUp();
    // With no listener left, the signal ends the process as the shell expects.
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);

  let current = '';
  try {
    for (const file of files) {
      current = file.path;
      await writeDraft(file, drafts);
    }
    for (const [draft, place] of drafts) {
      current = place;
      renameSync(draft, place);
    }
  } catch (thrown) {
    throw explained(thrown, 'out', `write ${current}`);
  } finally {
    cleanUp();
  }
}

export function writeText(path: string, text: string): Promise<void> {
  return write([{ path, pieces: [Buffer.from(text)] }]);
}
