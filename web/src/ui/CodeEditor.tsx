// CodeMirror, set up for formula sets and assembly programs. It has no history: Undo is the project's.

import { defaultKeymap } from '@codemirror/commands';
import { bracketMatching, HighlightStyle, type Language, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState } from '@codemirror/state';
import { drawSelection, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { type ReactElement, useEffect, useRef } from 'react';
import { clamp } from '../../shared/numbers';
import { explain } from '../../shared/problems';
import type { Problem } from '../../wasm/core';
import { commitLater, commitTyping, difference } from '../run/typing';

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
  readOnly: boolean;
  /** Called after a pause in typing. */
  onChange: (text: string) => void;
}

export function CodeEditor({ label, language, text, problems, readOnly, onChange }: Props): ReactElement {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  const latest = useRef({ text, onChange });
  latest.current.onChange = onChange;

  useEffect(() => {
    let cancel: (() => void) | undefined;
    const commit = (): void => {
      latest.current.text = view.state.doc.toString();
      latest.current.onChange(latest.current.text);
    };
    const view = new EditorView({
      parent: parent.current ?? undefined,
      doc: latest.current.text,
      extensions: [
        lineNumbers(),
        lintGutter(),
        drawSelection(),
        bracketMatching(),
        keymap.of(defaultKeymap),
        language,
        EditorState.readOnly.of(readOnly),
        EditorView.domEventHandlers({ blur: () => void commitTyping() }),
        syntaxHighlighting(colours),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          if (!docChanged) return;
          cancel?.();
          const typed = !transactions.some((change) => change.annotation(outside));
          if (typed) cancel = commitLater(commit, PAUSE_MS);
        }),
      ],
    });
    editor.current = view;
    return () => {
      commitTyping();
      view.destroy();
    };
  }, [label, language, readOnly]);

  useEffect(() => {
    const view = editor.current;
    if (!view || text === latest.current.text) return;
    latest.current.text = text;
    // Only what differs is replaced, so that the cursor lands where an undone change was.
    const changes = difference(view.state.doc.toString(), view.state.toText(text).toString());
    view.dispatch({
      changes,
      selection: { anchor: changes.from + changes.insert.length },
      scrollIntoView: view.hasFocus,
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
