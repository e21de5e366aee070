// The schedule editor.

import { type ReactElement, useState } from 'react';
import type { Board, Project, Room } from '../../../../wasm/core';
import { hardwareOf, useAnswer, useBoard } from '../../../state/answers';
import { useProject } from '../../../state/project';
import { moveOperation } from '../../../state/schedules';
import { useSearch } from '../../../state/search';
import { useView } from '../../../state/store';
import { useZoom } from '../../../state/view';
import { Problems } from '../../../ui/Problems';
import { useSize } from '../../../ui/size';
import type { Editing } from '../../../views/gantt/dragging';
import { Gantt } from '../../../views/gantt/Gantt';
import { NothingToEdit } from '../parts/NothingToEdit';
import { Findings } from './Findings';
import { Loop } from './Loop';
import { RoomNote, SearchNote } from './notes';
import { Operations } from './Operations';
import { overlaidProject } from './overlay';
import { Toolbar } from './Toolbar';

/** Below this width the schedule scrolls. */
const NARROWEST = 720;

/** The cycles in which an operation may be issued while the others stay. */
function useRoom(project: Project, board: Board, operation: string | undefined): Room {
  const end = 2 * board.routine.length + 20;
  const question = operation === undefined ? undefined : { hardware: hardwareOf(project), operation, end };
  const { value } = useAnswer(question, async (core, asked) => ({
    operation: asked.operation,
    room: await core.room(asked.hardware, asked.operation, asked.end),
  }));
  // The latest answer may be about the operation that was selected before.
  return value && value.operation === operation ? value.room : [];
}

interface Props {
  project: Project;
  board: Board;
  pending: boolean;
}

function Editor({ project, board, pending }: Props): ReactElement {
  const [measure, size] = useSize();
  const [level, zoomBy] = useZoom('scheduleZoom', 0, 8);
  const zoom = 2 ** level;
  const [chosen, select] = useState<string>();
  const selected = board.routine.operations.find(({ id }) => id === chosen)?.id;
  const room = useRoom(project, board, selected);
  const editing: Editing = { selected, room, select, move: (id, change) => moveOperation(board, id, change) };
  const search = useSearch(project, board);
  const overlayName = useView('overlay');
  const other = useBoard(overlaidProject(project, board.key, overlayName));
  const overlay = other.problems.length === 0 ? other.value : undefined;

  return (
    <div className="page schedule-page" aria-busy={pending}>
      <section className="card box" aria-label="Schedule editor">
        <Toolbar project={project} board={board} search={search} zoom={zoom} onZoom={zoomBy} />
        <div ref={measure} className="canvas">
          {size && (
            <Gantt
              board={board}
              overlay={overlay}
              width={Math.max(size.width, NARROWEST)}
              row={size.width > 1400 ? 32 : 25}
              zoom={zoom}
              editing={editing}
            />
          )}
        </div>
        <RoomNote board={board} selected={selected} room={room} />
        {overlay && (
          <p className="hint">{`Dashed: ${overlayName || 'the built-in schedule'}, ${overlay.routine.title}, ${overlay.routine.length} cycles.`}</p>
        )}
        <Problems problems={other.problems} />
        <SearchNote search={search} anneals={board.bounds !== undefined} />
      </section>
      {board.bounds && (
        <Loop project={project} board={board} bounds={board.bounds} selected={selected} select={select} />
      )}
      <Findings board={board} pending={pending} />
      <Operations board={board} selected={selected} select={select} />
    </div>
  );
}

export function SchedulePage(): ReactElement {
  const project = useProject();
  const { value: board, problems, pending } = useBoard(project);
  if (board && problems.length === 0) return <Editor project={project} board={board} pending={pending} />;
  return (
    <NothingToEdit
      part="schedules"
      pending={pending}
      problems={problems}
      lacking={problems[0]?.field === 'design'}
    />
  );
}
