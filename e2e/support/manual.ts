// The pages of the manual, and the examples in them. CONTRIBUTING.md says how to write one.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './system';

const inDocs = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));

export const pages = ['README.md', 'CONTRIBUTING.md', ...inDocs].map((path) => ({
  path,
  text: readFileSync(join(ROOT, path), 'utf8'),
}));

const FENCED = /^```(\w*) ?(.*)\n([\s\S]*?)^```$/gm;

/** `note` is what follows the language on a block's first line. */
export function blocksOf(text: string) {
  return [...text.matchAll(FENCED)].map(([, language, note, body]) => ({ language, note, body }));
}

export const withoutBlocks = (text: string) => text.replace(FENCED, '');

/** The commands of a `console` block, each with the lines that it is shown to print. */
export function sessionOf(body: string) {
  const [, ...entries] = body.replaceAll('\\\n', '').split(/^\$ /m);
  return entries.map((entry) => {
    const [command, ...shown] = entry.trimEnd().split('\n');
    return { command, shown, fails: command.endsWith('# fails') };
  });
}

const folded = (line: string) => line.trim().replace(/\s+/g, ' ');

/** The shown lines that were not printed, in that order. A page may leave lines out, and a part of one as `…`. */
export function missingFrom(printed: string, shown: string[]) {
  let rest = printed.split('\n').map(folded);
  return shown.filter((line) => {
    const parts = folded(line)
      .split('…')
      .map((part) => part.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'));
    const found = rest.findIndex((other) => new RegExp(`^${parts.join('.*')}$`).test(other));
    rest = rest.slice(found + 1);
    return found < 0;
  });
}
