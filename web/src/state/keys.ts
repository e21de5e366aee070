// Keys that are pasted or opened.

import { inputsOf, isKey } from '../../shared/keys';
import { refusal } from '../../shared/problems';
import type { Problem, Project } from '../../wasm/core';
import { tools } from '../core/client';
import { asProblem, useStore } from './store';

export type KeyField = 'scalar' | 'point' | 'key';

/** The curve and the input that a key gives. One on a curve that no design has is refused. */
export async function readKey(
  field: KeyField,
  file: string | Uint8Array,
): Promise<Partial<Project> & { curve: string }> {
  const side = await tools();
  const inputs = inputsOf(await side.readKey(field, file), field);
  if (!useStore.getState().catalog?.designs.some(({ curves }) => curves.includes(inputs.curve))) {
    throw refusal(
      field,
      `No design runs on the key's curve, ${inputs.curve}.`,
      'Give a key of another curve.',
    );
  }
  return inputs;
}

/** A key that was refused stays in its field. To a run it is just no number, so its own reader says what is wrong. */
export async function explainKey(project: Project, problem: Problem): Promise<Problem> {
  const { field } = problem;
  if (field !== 'scalar' && field !== 'point') return problem;
  const text = project[field] ?? '';
  return isKey(text) ? readKey(field, text).then(() => problem, asProblem) : problem;
}
