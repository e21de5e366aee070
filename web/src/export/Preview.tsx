// One file of a bundle: the datasheet typeset, and source highlighted.

import Prism from 'prismjs';
import 'prismjs/components/prism-c';
import 'prismjs/components/prism-json';
import 'prismjs/components/prism-makefile';
import 'prismjs/components/prism-verilog';
import 'prismjs/components/prism-yaml';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import Markdown from 'react-markdown';
import tables from 'remark-gfm';
import type { BundleFile } from '../../wasm/core';

// Otherwise Prism would also rewrite the page by itself.
Prism.manual = true;

const LANGUAGES: Record<string, string> = {
  v: 'verilog',
  c: 'c',
  h: 'c',
  json: 'json',
  core: 'yaml',
  Makefile: 'makefile',
  xdc: 'makefile',
  sdc: 'makefile',
};
/** The tokens that get a colour. Leaving out the rest keeps a large F-function light. */
const COLOURED = new Set([
  'comment',
  'keyword',
  'string',
  'constant',
  'macro',
  'property',
  'key',
  'target',
  'kernel-function',
  'important',
]);

function textOf(stream: Prism.TokenStream): string {
  if (typeof stream === 'string') return stream;
  return Array.isArray(stream) ? stream.map(textOf).join('') : textOf(stream.content);
}

function highlight({ path, text }: BundleFile): ReactNode {
  const grammar = Prism.languages[LANGUAGES[path.split('.').at(-1) ?? ''] ?? ''];
  if (!grammar) return text;
  const nodes: ReactNode[] = [];
  for (const token of Prism.tokenize(text, grammar)) {
    if (typeof token !== 'string' && COLOURED.has(token.type)) {
      nodes.push(
        <span key={nodes.length} className={`code-${token.type}`}>
          {textOf(token)}
        </span>,
      );
    } else {
      nodes.push(typeof nodes.at(-1) === 'string' ? `${nodes.pop()}${textOf(token)}` : textOf(token));
    }
  }
  return nodes;
}

export function Preview({ file }: { file: BundleFile }): ReactElement {
  const content = useMemo(
    () =>
      file.path.endsWith('.md') ? (
        <article className="datasheet">
          <Markdown remarkPlugins={[tables]}>{file.text}</Markdown>
        </article>
      ) : (
        <pre className="mono">{highlight(file)}</pre>
      ),
    [file],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section className="card preview" tabIndex={0} aria-label={file.path}>
      {content}
    </section>
  );
}
