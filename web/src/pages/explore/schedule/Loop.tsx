// Why a software-pipelined loop is no faster, and what would make it so.

import type { ReactElement } from 'react';
import { amount } from '../../../../shared/format';
import { boundsSentence, boundsSheet, recurrenceSheet } from '../../../../shared/loops';
import type { Board, Change, IntervalBounds, Project } from '../../../../wasm/core';
import { SaveButton } from '../../../panels/saving/SaveButton';
import { hardwareOf, useAnswer } from '../../../state/answers';
import { edit } from '../../../state/project';
import { useSize } from '../../../ui/size';
import { Table } from '../../../ui/Table';
import { Kernel } from '../../../views/kernel/Kernel';

const LANE_HEIGHT = 30;

function ChangeRow({ change, saved }: { change: Change; saved: number }): ReactElement {
  const apply = (): void => edit({ parameters: change.parameters });
  return (
    <li>
      <button type="button" title="Make this change" onClick={apply}>
        {change.text}
      </button>{' '}
      {amount(change.cycles, 'cycle')}, {saved} fewer
    </li>
  );
}

function Advice({ project, board }: { project: Project; board: Board }): ReactElement {
  const question = {
    ...hardwareOf(project),
    edits: { formulas: project.edits?.formulas },
    view: { routine: board.key },
  };
  const { value: changes = [], pending } = useAnswer(question, (core, hardware) => core.advice(hardware));
  const helping = changes.filter(({ cycles }) => cycles < board.standard);
  const others = changes
    .filter(({ cycles }) => cycles >= board.standard)
    .map(({ text }) => text.toLowerCase());
  return (
    <div aria-busy={pending} data-testid="advice">
      <h3>What one change would do</h3>
      {pending ? (
        <p className="hint">Scheduling each…</p>
      ) : (
        <>
          <ul className="changes">
            {helping.map((change) => (
              <ChangeRow key={change.text} change={change} saved={board.standard - change.cycles} />
            ))}
          </ul>
          <p className="hint">
            {others.length > 0 && `No gain alone: ${others.join(', ')}. `}These are built-in schedules, and a
            change may slow the clock.
          </p>
        </>
      )}
    </div>
  );
}

interface Props {
  project: Project;
  board: Board;
  bounds: IntervalBounds;
  selected: string | undefined;
  select: (operation: string | undefined) => void;
}

export function Loop({ project, board, bounds, selected, select }: Props): ReactElement {
  const [measure, size] = useSize();
  const { routine, lanes } = board;
  const { operations } = routine;
  const height = 18 + LANE_HEIGHT * lanes.filter(({ tone }) => tone !== 'memory').length;
  return (
    <section className="card box loop" aria-label="The loop">
      <header className="toolbar">
        <h2>Modulo reservation table</h2>
        <SaveButton title="Reservation table" find={() => document.querySelector('svg.kernel')} />
      </header>
      <div ref={measure} className="canvas">
        {size && (
          <Kernel
            routine={routine}
            lanes={lanes}
            size={{ width: Math.max(size.width, 560), height }}
            selected={operations.findIndex(({ id }) => id === selected)}
            onSelect={(index) => select(operations[index]?.id)}
          />
        )}
      </div>
      <p data-testid="bounds">{boundsSentence(routine, bounds)}</p>
      <div className="reasons">
        <Advice project={project} board={board} />
        {[boundsSheet(bounds), recurrenceSheet(routine, bounds)].map((sheet) => (
          <div key={sheet.title}>
            <h3>{sheet.title}</h3>
            <Table sheet={sheet} />
          </div>
        ))}
      </div>
    </section>
  );
}
