// A bundle's source in colour, by the same parsers that CodeMirror uses in the editors.

import { StreamLanguage, type StreamParser } from '@codemirror/language';
import { c, cpp } from '@codemirror/legacy-modes/mode/clike';
import { json } from '@codemirror/legacy-modes/mode/javascript';
import { simpleMode } from '@codemirror/legacy-modes/mode/simple-mode';
import { tcl } from '@codemirror/legacy-modes/mode/tcl';
import { verilog } from '@codemirror/legacy-modes/mode/verilog';
import { yaml } from '@codemirror/legacy-modes/mode/yaml';
import { highlightTree, tagHighlighter, tags } from '@lezer/highlight';
import type { ReactNode } from 'react';

/** The mode calls operators "meta", which would give them the colour of directives. */
const plainVerilog = { ...verilog, tokenTable: { meta: tags.operator } };

/** CodeMirror has no mode for make. */
const make = simpleMode({
  start: [
    { regex: /#.*/, token: 'comment' },
    { regex: /[^\s:=][^:=]*(?=:(?!=))/, token: 'keyword', sol: true },
    { regex: /"[^"]*"|'[^']*'/, token: 'string' },
  ],
});

/** By a file's extension, or its name if it has none. */
const PARSERS: Record<string, StreamParser<unknown>> = {
  v: plainVerilog,
  vh: plainVerilog,
  c,
  h: c,
  cpp,
  json,
  core: yaml,
  Makefile: make,
  mk: make,
  xdc: tcl,
  sdc: tcl,
  pcf: tcl,
  lpf: tcl,
};

/** The tokens that get a colour. Leaving out the rest keeps a large F-function light. */
const COLOURS = tagHighlighter([
  { tag: tags.comment, class: 'code-comment' },
  { tag: [tags.keyword, tags.atom, tags.typeName], class: 'code-keyword' },
  { tag: tags.string, class: 'code-string' },
  { tag: [tags.meta, tags.definition(tags.variableName)], class: 'code-directive' },
]);

export function highlight(path: string, text: string): ReactNode {
  const parser = PARSERS[path.split('.').at(-1) ?? ''];
  if (!parser) return text;
  const tree = StreamLanguage.define(parser).parser.parse(text);
  const nodes: ReactNode[] = [];
  let written = 0;
  highlightTree(tree, COLOURS, (from, to, className) => {
    nodes.push(text.slice(written, from));
    nodes.push(
      <span key={from} className={className}>
        {text.slice(from, to)}
      </span>,
    );
    written = to;
  });
  return [...nodes, text.slice(written)];
}
