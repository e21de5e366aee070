import type { ReactElement } from 'react';
import type { Board, RoutineEntry } from '../../../../wasm/core';
import { setView } from '../../../state/view';

function labelOf({ title, edited, legal }: RoutineEntry): string {
  if (!legal) return `${title} (illegal)`;
  return edited ? `${title} (edited)` : title;
}

/** Chooses the routine that the editors show. */
export function RoutineChooser({ board }: { board: Board }): ReactElement {
  return (
    <select
      aria-label="Routine"
      value={board.key}
      onChange={({ target }) => setView({ routine: target.value })}
    >
      {board.routines.map((routine) => (
        <option key={routine.key} value={routine.key}>
          {labelOf(routine)}
        </option>
      ))}
    </select>
  );
}
