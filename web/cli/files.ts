// Reading the user's files, with the system's errors as refusals.

import { closeSync, openSync, readdirSync, readFileSync, readSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { refusal } from '../shared/problems';
import { fileLimit } from '../wasm/core';

const CHECK_THE_PATH = 'Check the path.';
const MAKE_ROOM = 'Make room, or write elsewhere.';

/** For the system's commonest errors, the reason and the mend. */
const REASONS: Record<string, [string, string]> = {
  ENOENT: ['it does not exist', CHECK_THE_PATH],
  EISDIR: ['it is a folder', CHECK_THE_PATH],
  ENOTDIR: ['part of its path is a file', CHECK_THE_PATH],
  EEXIST: ['part of its path is a file', CHECK_THE_PATH],
  EACCES: ['permission is denied', CHECK_THE_PATH],
  ELOOP: ['it is a link that leads back to itself', CHECK_THE_PATH],
  EROFS: ['its disk is read-only', CHECK_THE_PATH],
  ENOSPC: ['the disk is full', MAKE_ROOM],
  EDQUOT: ['your quota is used up', MAKE_ROOM],
  EFBIG: ['it is larger than a file may be there', MAKE_ROOM],
};

/** What to throw for something that was thrown: an error of the system as a refusal, and anything else as it is. */
export function explained(thrown: unknown, field: string, attempt: string): unknown {
  if (!(thrown instanceof Error && 'code' in thrown)) return thrown;
  const [reason, mend] = REASONS[String(thrown.code)] ?? [thrown.message, CHECK_THE_PATH];
  return refusal(field, `Cannot ${attempt}: ${reason}.`, mend);
}

function access<T>(field: string, verb: string, path: string, action: () => T): T {
  try {
    return action();
  } catch (thrown) {
    throw explained(thrown, field, `${verb} ${path}`);
  }
}

function withFile<T>(path: string, flags: string, action: (file: number) => T): T {
  const file = openSync(path, flags);
  try {
    return action(file);
  } finally {
    closeSync(file);
  }
}

/** A file's bytes, but no more than the core needs to see that it is too large. */
export function read(field: string, path: string): Uint8Array {
  const bytes = new Uint8Array(fileLimit() + 1);
  // A pipe gives its bytes in pieces.
  const fill = (file: number): Uint8Array => {
    let length = 0;
    while (length < bytes.length) {
      const more = readSync(file, bytes, length, bytes.length - length, null);
      if (more === 0) break;
      length += more;
    }
    return bytes.subarray(0, length);
  };
  return access(field, 'read', path, () => withFile(path, 'r', fill));
}

/**
 * The files in a folder and below it, in order, but for hidden ones. A folder that several links lead to is
 * read once. What cannot be looked at is listed, so that reading it says why.
 */
export function filesIn(field: string, folder: string): string[] {
  const files: string[] = [];
  const visited = new Set<string>();
  const enter = (below: string): void => {
    const real = realpathSync(join(folder, below));
    if (visited.has(real)) return;
    visited.add(real);
    const names = readdirSync(real).filter((name) => !/^(\.|__MACOSX)/.test(name));
    for (const path of names.sort().map((name) => join(below, name))) {
      try {
        const found = statSync(join(folder, path));
        if (found.isDirectory()) enter(path);
        else if (found.isFile()) files.push(path);
      } catch {
        files.push(path);
      }
    }
  };
  access(field, 'read', folder, () => enter(''));
  return files.sort();
}

/** Refuses a path whose content would be lost: it holds something, and not `content`. */
export function protect(path: string, content?: Uint8Array): void {
  access('out', 'write', path, () => {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found?.isFile() || found.size === 0) return;
    if (found.size === content?.length && readFileSync(path).equals(content)) return;
    throw refusal('out', `${path} exists already.`, 'Choose another place, or add --force to overwrite it.');
  });
}
