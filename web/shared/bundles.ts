import type { Bundle } from '../wasm/core';

/** A bundle's notes are Markdown, and those that start in bold are warnings. Gives these as plain text. */
export function warningsOf({ notes }: Bundle): string[] {
  return notes.filter((note) => note.startsWith('**')).map((note) => note.replace(/[*`]/g, ''));
}
