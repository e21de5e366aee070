// Our own Markdown, with typeset formulas and links to the glossary. Users' text never comes here.

import { type ReactElement, useMemo, useState } from 'react';
import Markdown, { type Components } from 'react-markdown';
import katex from 'rehype-katex';
import tables from 'remark-gfm';
import math from 'remark-math';
import { Problems } from '../../ui/Problems';
import 'katex/dist/katex.min.css';
import { count } from '../../../shared/format';
import { useAnswer } from '../../state/answers';
import { Dialog } from '../../ui/Dialog';
import { GLOSSARY } from './entries';
import { FIGURE, type Setting, subjectOf } from './format';

/** If it `isInert`, its links are plain words. */
export function Prose({ text, isInert }: { text: string; isInert?: boolean }): ReactElement {
  const [open, setOpen] = useState<string>();
  const term = GLOSSARY.find(({ id }) => `#${id}` === open);
  // With a new component in each render, React would replace the buttons, and lose their focus or a click under way.
  const components = useMemo<Components>(
    () => ({
      a: ({ href, children }) =>
        isInert ? (
          children
        ) : (
          <button type="button" className="term" onClick={() => setOpen(href)}>
            {children}
          </button>
        ),
    }),
    [isInert],
  );
  return (
    <div className="prose">
      <Markdown remarkPlugins={[tables, math]} rehypePlugins={[katex]} components={components}>
        {text}
      </Markdown>
      {term && (
        <Dialog title={term.title} onClose={() => setOpen(undefined)}>
          <Prose text={term.text} />
        </Dialog>
      )}
    </div>
  );
}

/** The core's value as a lesson writes it: a count in threes, and a row of bits as one word. */
function inProse(value: string): string {
  if (/^\d{4,9}$/.test(value)) return count(Number(value));
  return /^[01 ]+$/.test(value) ? value.replaceAll(' ', '') : value;
}

/** A step's text, with each `{{figure}}` worked out by the core. */
export function StepProse({ step, text }: { step: Setting; text: string }): ReactElement {
  const figures = [...text.matchAll(FIGURE)].map(([, figure]) => subjectOf(step, figure));
  const { value, problems, pending } = useAnswer(figures.length > 0 ? figures : undefined, (core, asked) =>
    core.figures(asked),
  );
  const values = pending ? [] : [...(value ?? [])];
  // A number and a full stop at the start of a line would be taken for a list.
  const guarded = text.replace(/^(\{\{[^}]*\}\})\./gm, '$1\\.');
  const filled = guarded.replace(FIGURE, () => inProse(values.shift() ?? '…'));
  return (
    <div aria-busy={pending}>
      <Prose text={filled} />
      <Problems problems={problems} />
    </div>
  );
}
