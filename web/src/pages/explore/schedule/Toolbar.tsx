// The schedule editor's buttons.

import type { ReactElement } from 'react';
import { useEffect } from 'react';
import type { Board, Project } from '../../../../wasm/core';
import { tools } from '../../../core/client';
import { SaveButton } from '../../../panels/saving/SaveButton';
import { hardwareOf } from '../../../state/answers';
import { bindingExercise } from '../../../state/course';
import { redoSchedule, setSchedule, undoSchedule, useTrails } from '../../../state/schedules';
import type { Search } from '../../../state/search';
import { notify, useStore } from '../../../state/store';
import { setView } from '../../../state/view';
import { IconButton } from '../../../ui/Icon';
import { saveFile } from '../../../ui/save';
import { ImportButton } from '../parts/ImportButton';
import { RoutineChooser } from '../parts/RoutineChooser';
import { OverlayChooser } from './overlay';

function UndoButtons({ routine }: { routine: string }): ReactElement {
  const trail = useTrails((trails) => trails[routine]);
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const letter = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
      // A text field has an undo of its own.
      if (!['y', 'z'].includes(letter) || (event.target as Element).closest('input, textarea')) return;
      event.preventDefault();
      if (letter === 'y' || event.shiftKey) redoSchedule(routine);
      else undoSchedule(routine);
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [routine]);
  return (
    <>
      <button type="button" disabled={!trail?.past.length} onClick={() => undoSchedule(routine)}>
        Undo
      </button>
      <button type="button" disabled={!trail?.future.length} onClick={() => redoSchedule(routine)}>
        Redo
      </button>
    </>
  );
}

async function tighten(project: Project, routine: string): Promise<void> {
  const side = await tools();
  setSchedule(routine, await side.tighten(hardwareOf(project)));
}

async function importSchedules(project: Project, bytes: Uint8Array): Promise<void> {
  const side = await tools();
  const schedules = await side.readSchedules(hardwareOf(project), bytes);
  for (const [routine, saved] of Object.entries(schedules)) {
    setSchedule(routine, saved);
    setView({ routine });
  }
}

interface Props {
  project: Project;
  board: Board;
  search: Search;
  zoom: number;
  onZoom: (zoom: number) => void;
}

export function Toolbar({ project, board, search, zoom, onZoom }: Props): ReactElement {
  const { key } = board;
  const exercise = useStore(bindingExercise);
  return (
    <header className="toolbar">
      <RoutineChooser board={board} />
      <UndoButtons routine={key} />
      <button
        type="button"
        disabled={!project.edits?.schedules?.[key]}
        title="Return to the schedule that you started from"
        onClick={() => setSchedule(key, exercise?.start.edits?.schedules?.[key])}
      >
        Reset
      </button>
      <button
        type="button"
        title="Keep the order and the units, and issue everything as early as it can be"
        onClick={() => tighten(project, key).catch(notify)}
      >
        Tighten
      </button>
      {!exercise?.hideOptimize && (
        <button
          type="button"
          className="primary"
          title="Search for the shortest schedule"
          onClick={search.running ? search.stop : search.start}
        >
          {search.running ? 'Cancel' : 'Optimize'}
        </button>
      )}
      <OverlayChooser project={project} />
      <ImportButton label="Import a schedule file" onOpen={(bytes) => importSchedules(project, bytes)} />
      <button
        type="button"
        title="Save the schedule as text, for --schedule"
        onClick={() => saveFile(`${key}.schedule`, [board.listing], 'text/plain')}
      >
        Export
      </button>
      <IconButton icon="minus" label="Zoom out" disabled={zoom === 1} onClick={() => onZoom(zoom / 2)} />
      <IconButton
        icon="plus"
        label="Zoom in"
        disabled={zoom * 20 > board.routine.length}
        onClick={() => onZoom(zoom * 2)}
      />
      <SaveButton title="Schedule" find={() => document.querySelector('svg.gantt')} />
    </header>
  );
}
