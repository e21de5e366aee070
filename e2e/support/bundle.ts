import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { library } from '../../web/shared/hdl';
import type { Session } from '../../web/wasm/core';

/** Writes a session's bundle into a folder, and returns the paths of its synthesizable sources. */
export function writeBundle(session: Session, folder: string, hdl = library): string[] {
  for (const { path, text } of session.bundle(hdl).files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return JSON.parse(readFileSync(join(folder, 'bundle.json'), 'utf8')).sources;
}

/** Plants a fault in a file of a bundle. */
export function sabotage(folder: string, path: string, from: string, to: string) {
  const text = readFileSync(join(folder, path), 'utf8');
  if (!text.includes(from)) throw new Error(`${path} has no "${from}"`);
  writeFileSync(join(folder, path), text.replace(from, to));
}
