// Bad input as data, in the form in which the core throws it.

import type { Problem, Refusal } from '../wasm/core';

/** The problems that a thrown value holds; nothing if it is a fault of the program. */
export function problemsOf(thrown: unknown): Problem[] | undefined {
  return typeof thrown === 'object' && thrown !== null && 'problems' in thrown
    ? (thrown as Refusal).problems
    : undefined;
}

/** A value to throw, for input that the host refuses before the core sees it. */
export function refusal(field: string, cause: string, mend: string): Refusal {
  return { problems: [{ field, cause, mend }] };
}

/** A problem's cause and its mend, for where its field is plain to see. */
export function explain({ cause, mend }: Problem): string {
  return `${cause} ${mend}`;
}

/** The same, after the line that it is in, if it has one. */
export function explainWithLine(problem: Problem): string {
  const line = problem.position ? `Line ${problem.position.line}: ` : '';
  return line + explain(problem);
}

/** A problem on one line: field, place, cause and mend. */
export function describe({ field, position, cause, mend }: Problem): string {
  const place = position ? `, line ${position.line}, column ${position.column}` : '';
  return `${field}${place}: ${cause} ${mend}`;
}
