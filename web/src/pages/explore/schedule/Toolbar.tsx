// The schedule editor's buttons.

import type { ReactElement } from 'react';
import type { Board, Project } from '../../../../wasm/core';
import { tools } from '../../../core/client';
import { SaveButton } from '../../../panels/saving/SaveButton';
import { hardwareOf } from '../../../state/answers';
import { bindingExercise } from '../../../state/course';
import { changeEdits } from '../../../state/project';
import { setSchedule } from '../../../state/schedules';
import type { Search } from '../../../state/search';
import { notify, useStore } from '../../../state/store';
import { setView } from '../../../state/view';
import { changedParts } from '../../../state/work';
import { IconButton } from '../../../ui/Icon';
import { ImportButton } from '../parts/ImportButton';
import { RoutineChooser } from '../parts/RoutineChooser';
import { ExportMenu } from './ExportMenu';
import { OverlayChooser } from './overlay';

/** Whether the hardware is still that of a project. An answer about any other must not be applied. */
function isStill(project: Project): boolean {
  const present = useStore.getState().project;
  return present !== undefined && changedParts(hardwareOf(project), hardwareOf(present)).length === 0;
}

async function tighten(project: Project, routine: string): Promise<void> {
  const side = await tools();
  const tightened = await side.tighten(hardwareOf(project));
  if (isStill(project)) setSchedule(routine, tightened, 'Tighten');
}

async function importSchedules(project: Project, bytes: Uint8Array): Promise<void> {
  const side = await tools();
  const schedules = await side.readSchedules(hardwareOf(project), bytes);
  if (!isStill(project)) return;
  changeEdits(
    { schedules: { ...project.edits?.schedules, ...schedules } },
    { lead: 'The imported file replaced' },
  );
  setView({ routine: Object.keys(schedules).at(-1) });
}

interface Props {
  project: Project;
  board: Board;
  search: Search;
  zoom: number;
  /** Each step doubles the zoom. */
  onZoom: (steps: number) => void;
}

export function Toolbar({ project, board, search, zoom, onZoom }: Props): ReactElement {
  const { key } = board;
  const exercise = useStore(bindingExercise);
  return (
    <header className="toolbar">
      <RoutineChooser board={board} />
      <button
        type="button"
        disabled={!project.edits?.schedules?.[key]}
        title="Return to the schedule that you started from"
        onClick={() => setSchedule(key, exercise?.start.edits?.schedules?.[key], 'Reset')}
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
      <ExportMenu project={project} board={board} />
      <IconButton icon="minus" label="Zoom out" disabled={zoom === 1} onClick={() => onZoom(-1)} />
      <IconButton
        icon="plus"
        label="Zoom in"
        disabled={zoom * 20 > board.routine.length}
        onClick={() => onZoom(1)}
      />
      <SaveButton title="Schedule" find={() => document.querySelector('svg.gantt')} />
    </header>
  );
}
