// How the editors split their texts into tokens, to colour them.

import { type Language, StreamLanguage } from '@codemirror/language';

export const FORMULA_LANGUAGE: Language = StreamLanguage.define({
  token(stream) {
    if (stream.match(/#.*/)) return 'comment';
    if (stream.match(/\[\w*]/)) return 'heading';
    if (stream.sol() && stream.match(/\s*(coordinates|base|zero|compute|assume|parameter|source)\b(?!\s*=)/))
      return 'keyword';
    if (stream.match(/\d+/)) return 'number';
    if (!stream.match(/\w+/)) stream.next();
    return null;
  },
});

/** An assembly language with these instructions, in any letter case. */
export function assemblyLanguage(mnemonics: string[]): Language {
  const instruction = new RegExp(`(${mnemonics.join('|')})\\b`, 'i');
  return StreamLanguage.define({
    token(stream) {
      if (stream.match(/(#|;|\/\/).*/)) return 'comment';
      if (stream.match(/\w+\s*:/)) return 'heading';
      if (stream.match(instruction)) return 'keyword';
      if (stream.match(/\d\w*/)) return 'number';
      if (!stream.match(/\w+/)) stream.next();
      return null;
    },
  });
}
