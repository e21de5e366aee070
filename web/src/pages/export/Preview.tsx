// One file of a bundle: the datasheet typeset, and source highlighted.

import { type ReactElement, useMemo } from 'react';
import Markdown from 'react-markdown';
import tables from 'remark-gfm';
import type { BundleFile } from '../../../wasm/core';
import { highlight } from './highlight';

export function Preview({ file }: { file: BundleFile }): ReactElement {
  const content = useMemo(
    () =>
      file.path.endsWith('.md') ? (
        <article className="datasheet">
          <Markdown remarkPlugins={[tables]}>{file.text}</Markdown>
        </article>
      ) : (
        <pre className="mono">{highlight(file.path, file.text)}</pre>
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
