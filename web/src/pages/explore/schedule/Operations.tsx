// The schedule as a table whose cycles and units can be typed.

import type { ReactElement, ReactNode } from 'react';
import type { Board, Sheet } from '../../../../wasm/core';
import { moveOperation } from '../../../state/schedules';
import { NumberField } from '../../../ui/NumberField';
import { Table } from '../../../ui/Table';

interface Props {
  board: Board;
  selected: string | undefined;
  select: (operation: string) => void;
}

export function Operations({ board, selected, select }: Props): ReactElement {
  const { lanes, slack } = board;
  const { operations } = board.routine;
  const sheet: Sheet = {
    title: 'Operations',
    note: '',
    columns: ['Id', 'Operation', 'Unit', 'Issue', 'Ready', 'Slack'],
    rows: operations.map(({ id, text, lane, issue, write = '' }, index) => [
      id,
      text,
      lanes[lane]?.name ?? '',
      issue,
      write,
      slack[index] ?? 0,
    ]),
  };
  const replace = (row: number, column: number): ReactNode => {
    const operation = operations[row];
    if (!operation) return undefined;
    const { id, tone, lane, issue } = operation;
    const heading = sheet.columns[column];
    const units = lanes.filter((other) => other.tone === tone);
    if (heading === 'Id')
      return (
        <button type="button" className="link" aria-pressed={id === selected} onClick={() => select(id)}>
          {id}
        </button>
      );
    if (heading === 'Unit' && units.length > 1)
      return (
        <select
          aria-label={`Unit of ${id}`}
          value={lanes[lane]?.name}
          onChange={({ target }) => moveOperation(board, id, () => ({ unit: target.value }))}
        >
          {units.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      );
    if (heading === 'Issue')
      return (
        <NumberField
          bare
          label={`Cycle of ${id}`}
          value={issue}
          onChange={(cycle = issue) => moveOperation(board, id, () => ({ cycle }))}
        />
      );
  };
  return (
    <section className="card box operations" aria-label="Operations">
      <Table sheet={sheet} replace={replace} />
      <p className="hint">
        A result can be read once it is ready. Slack is the delay that the dependencies allow.
      </p>
    </section>
  );
}
