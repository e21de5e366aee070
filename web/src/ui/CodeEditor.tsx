// CodeMirror, set up for formula sets and assembly programs.

import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation } from '@codemirror/state';
import { drawSelection, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { type ReactElement, useEffect, useRef } from 'react';
import type { Problem } from '../../wasm/core';

const PAUSE_MS = 200;
/** Marks a change that the user did not type. */
const outside = Annotation.define<boolean>();

const formulas = StreamLanguage.define({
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

const assembly = StreamLanguage.define({
  token(stream) {
    if (stream.match(/(#|;|\/\/).*/)) return 'comment';
    if (stream.match(/\w+\s*:/)) return 'heading';
    if (stream.match(/(NOP|INI|CMP|JMP|[WX]P[AD]|FIN)\b/i)) return 'keyword';
    if (stream.match(/\d\w*/)) return 'number';
    if (!stream.match(/\w+/)) stream.next();
    return null;
  },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--good)' },
  { tag: [tags.heading, tags.keyword], color: 'var(--accent)', fontWeight: '600' },
  { tag: tags.number, color: 'var(--adder)' },
]);

interface Props {
  label: string;
  language: 'formulas' | 'assembly';
  text: string;
  /** Those with a position are marked there. */
  problems: Problem[];
  /** Called after a pause in typing. */
  onChange: (text: string) => void;
}

export function CodeEditor({ label, language, text, problems, onChange }: Props): ReactElement {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  const latest = useRef({ text, onChange });
  latest.current.onChange = onChange;

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const commit = (): void => {
      timer = undefined;
      latest.current.text = view.state.doc.toString();
      latest.current.onChange(latest.current.text);
    };
    const view = new EditorView({
      parent: parent.current ?? undefined,
      doc: latest.current.text,
      extensions: [
        lineNumbers(),
        lintGutter(),
        history(),
        drawSelection(),
        bracketMatching(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        { formulas, assembly }[language],
        syntaxHighlighting(colours),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          if (!docChanged) return;
          clearTimeout(timer);
          timer = transactions.some((change) => change.annotation(outside))
            ? undefined
            : setTimeout(commit, PAUSE_MS);
        }),
      ],
    });
    editor.current = view;
    return () => {
      clearTimeout(timer);
      if (timer !== undefined) commit();
      view.destroy();
    };
  }, [label, language]);

  useEffect(() => {
    const view = editor.current;
    if (!view || text === latest.current.text) return;
    latest.current.text = text;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      annotations: outside.of(true),
    });
  }, [text]);

  useEffect(() => {
    const view = editor.current;
    if (!view) return;
    const { doc } = view.state;
    const marks = problems.flatMap(({ position, cause, mend }): Diagnostic[] => {
      if (!position) return [];
      const line = doc.line(Math.max(1, Math.min(position.line, doc.lines)));
      const from = line.from + [...line.text].slice(0, position.column - 1).join('').length;
      return [
        {
          from,
          to: Math.min(view.state.wordAt(from)?.to ?? from + 1, line.to),
          severity: 'error',
          message: `${cause} ${mend}`,
        },
      ];
    });
    view.dispatch(setDiagnostics(view.state, marks));
  }, [problems]);

  return <div ref={parent} className="code" />;
}
