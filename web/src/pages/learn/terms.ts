// The glossary, and finding its terms in any text.

import { sections } from './sections';

export interface Term {
  id: string;
  title: string;
  /** The other words and the symbols that it explains. */
  aliases: string[];
  text: string;
}

/** An entry may begin with a line like `Also: ν, bits a cycle`. */
export function readGlossary(file: string): Term[] {
  return sections(file)
    .slice(1)
    .map(([title, body]) => {
      const [line = '', listed] = body.match(/^Also: (.*)/) ?? [];
      const id = title
        .toLowerCase()
        .replace('τ', 't')
        .replace(/[^a-z]+/g, '-');
      return { id, title, aliases: listed?.split(', ') ?? [], text: body.slice(line.length).trim() };
    });
}

export interface Mention {
  term: Term;
  start: number;
  end: number;
}

/** A symbol or an abbreviation counts only as it is written. A word may be in any case, and a plural. */
function patternOf(name: string): RegExp {
  const escaped = name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  const isWord = /[a-z]{3}/.test(name);
  // A Greek letter is a factor, as in τP, and may touch other letters.
  if (/^\p{Script=Greek}$/u.test(name)) return new RegExp(escaped, 'gu');
  return new RegExp(
    `(?<![\\p{L}'’])${escaped}${name.length > 2 ? '(e?s)?' : ''}(?![\\p{L}])`,
    isWord ? 'giu' : 'gu',
  );
}

/** Makes a search for the terms of a text. It gives the longest mentions first. */
export function finderOf(glossary: Term[]): (text: string) => Mention[] {
  const patterns = glossary.flatMap((term) =>
    [term.title, ...term.aliases].map((name) => ({ term, pattern: patternOf(name) })),
  );
  return (text) => {
    const mentions = patterns.flatMap(({ term, pattern }) =>
      [...text.matchAll(pattern)].map(({ 0: found, index }) => ({
        term,
        start: index,
        end: index + found.length,
      })),
    );
    return mentions.sort((one, other) => other.end - other.start - (one.end - one.start));
  };
}
