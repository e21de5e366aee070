// Asking the core from a page. An answer never outlives the question that it belongs to.

import type { Remote } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import type { Board, Gallery, Problem, Project } from '../../wasm/core';
import { tools } from '../core/client';
import type { Tools } from '../core/tools';
import { asProblems } from './store';

export interface Answer<T> {
  /** The latest answer that was no refusal. */
  value?: T;
  problems: Problem[];
  /** Whether the newest question is still open. */
  pending: boolean;
}

/** The core's answer to a question, which is plain data. It is asked again when that changes. */
export function useAnswer<Q, T>(
  question: Q | undefined,
  ask: (core: Remote<Tools>, question: Q) => Promise<T>,
): Answer<T> {
  const key = JSON.stringify(question);
  const [state, setState] = useState<{ key?: string; value?: T; problems: Problem[] }>({ problems: [] });
  const asker = useRef(ask);
  asker.current = ask;
  useEffect(() => {
    if (key === undefined) return;
    let wanted = true;
    const settle = async (): Promise<void> => {
      const core = await tools();
      if (!wanted) return;
      const value = await asker.current(core, JSON.parse(key) as Q);
      if (wanted) setState({ key, value, problems: [] });
    };
    settle().catch((thrown) => {
      if (wanted) setState(({ value }) => ({ key, value, problems: asProblems(thrown) }));
    });
    return () => {
      wanted = false;
    };
  }, [key]);
  return key === undefined ? { problems: [], pending: false } : { ...state, pending: state.key !== key };
}

/** What of a project decides its hardware, and the routine that is looked at. */
export function hardwareOf({ format, version, design, curve, parameters, edits, view }: Project): Project {
  return { format, version, design, curve, parameters, edits, view: { routine: view?.routine } };
}

export function useBoard(project: Project | undefined): Answer<Board> {
  return useAnswer(project && hardwareOf(project), (core, hardware) => core.board(hardware));
}

/** The formula sets and programs that are shipped for a project's hardware. */
export function useGallery(project: Project): Answer<Gallery> {
  const unedited = { ...hardwareOf(project), edits: {}, view: {} };
  return useAnswer(unedited, (core, hardware) => core.gallery(hardware));
}
