// CodeMirror, set up for formula sets and assembly programs.

import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, HighlightStyle, type Language, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, type EditorState } from '@codemirror/state';
import { drawSelection, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { type ReactElement, useEffect, useRef } from 'react';
import { clamp } from '../../shared/numbers';
import { explain } from '../../shared/problems';
import type { Problem } from '../../wasm/core';

const PAUSE_MS = 200;
/** Marks a change that the user did not type. */
const outside = Annotation.define<boolean>();

const colours = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--good)' },
  { tag: [tags.heading, tags.keyword], color: 'var(--accent)', fontWeight: '600' },
  { tag: tags.number, color: 'var(--adder)' },
]);

/** Marks the word at a problem's position. One without a position gets no mark. */
function diagnosticsOf(state: EditorState, problem: Problem): Diagnostic[] {
  if (!problem.position) return [];
  const line = state.doc.line(clamp(problem.position.line, 1, state.doc.lines));
  // The core counts characters, and CodeMirror counts UTF-16 units.
  const before = [...line.text].slice(0, problem.position.column - 1).join('');
  const from = line.from + before.length;
  const to = Math.min(state.wordAt(from)?.to ?? from + 1, line.to);
  return [{ from, to, severity: 'error', message: explain(problem) }];
}

interface Props {
  label: string;
  language: Language;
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
        language,
        syntaxHighlighting(colours),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          if (!docChanged) return;
          clearTimeout(timer);
          const typed = !transactions.some((change) => change.annotation(outside));
          timer = typed ? setTimeout(commit, PAUSE_MS) : undefined;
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
    const marks = problems.flatMap((problem) => diagnosticsOf(view.state, problem));
    view.dispatch(setDiagnostics(view.state, marks));
  }, [problems]);

  return <div ref={parent} className="code" />;
}
