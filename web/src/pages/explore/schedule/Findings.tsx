// A schedule's length and its hazards.

import type { ReactElement } from 'react';
import type { Board } from '../../../../wasm/core';
import { isCurrent, useStore } from '../../../state/store';
import { HAZARDS_SHOWN } from '../../../views/gantt/Rows';

export function Findings({
  board: { hazards, note, routine, standard, usage, pipelined, bounds },
  pending,
}: {
  board: Board;
  /** Whether the board is that of an earlier project. */
  pending: boolean;
}): ReactElement {
  const runs = useStore(isCurrent) && !pending;
  const legal = runs ? (
    <p className="good">✓ No hazards: this is the program that runs and that you download.</p>
  ) : (
    <p className="unchecked">{pending ? 'Checking…' : 'This routine has no hazards.'}</p>
  );
  return (
    <section className="card box findings" aria-label="Findings">
      <h2>
        <span data-testid="length">{routine.length}</span> cycles
        {(pipelined || bounds) && ' for each key bit'}
      </h2>
      <p className="hint">
        {routine.cost}, in {usage.registers} registers. The built-in schedule takes {standard} cycles.
      </p>
      {note && <p className="warning">{note}</p>}
      <div role="status">
        {hazards.length === 0 ? (
          legal
        ) : (
          <p className="problem">
            ✗ {hazards.length === 1 ? 'One hazard' : `${hazards.length} hazards`}. The schedule is kept, but
            it cannot run or be downloaded.
          </p>
        )}
        <ol className="hazards">
          {hazards.slice(0, HAZARDS_SHOWN).map(({ kind, sentence }) => (
            <li key={sentence}>
              <b>{kind}</b> {sentence}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
