// The schedule editor.

import { type ReactElement, useEffect, useState } from 'react';
import { count } from '../../../../shared/format';
import type { Board, Project, Room } from '../../../../wasm/core';
import { tools } from '../../../core/client';
import { SaveButton } from '../../../panels/saving/SaveButton';
import { chooseDesign, setView } from '../../../state/actions';
import { hardwareOf, useAnswer, useBoard, useProject } from '../../../state/answers';
import { bindingExercise } from '../../../state/course';
import { move, setSchedule, travel, useTrails } from '../../../state/schedules';
import { type Search, useSearch } from '../../../state/search';
import { notify, useStore, useView } from '../../../state/store';
import { IconButton } from '../../../ui/Icon';
import { saveFile } from '../../../ui/save';
import { useSize } from '../../../ui/size';
import { Gantt } from '../../../views/gantt/Gantt';
import { HAZARDS_SHOWN } from '../../../views/gantt/Rows';
import { OpenButton, Problems, RoutineChooser } from '../parts';
import { Operations } from './Operations';

/** Below this width the schedule scrolls. */
const NARROWEST = 720;

/** The project whose schedule is laid over the user's. */
function overlaid(project: Project, key: string, name: string | undefined): Project | undefined {
  const view = { routine: key };
  if (name === '') return { ...project, edits: { formulas: project.edits?.formulas }, view };
  const variant = project.explore?.variants?.find((other) => other.name === name && !other.published);
  return (
    variant && {
      ...project,
      design: variant.design,
      curve: variant.curve,
      parameters: variant.parameters,
      edits: variant.edits,
      view,
    }
  );
}

function verdict({ running, progress }: Search): string {
  if (!progress) return running ? 'Searching…' : '';
  const { length, bound, proven, over, states } = progress;
  if (proven) return `${length} cycles is proven optimal: the lower bound is ${bound}.`;
  const lead = running
    ? 'Searching'
    : over
      ? 'Out of memory, and not proven optimal'
      : 'Stopped, and not proven optimal';
  return `${lead}: the best has ${length} cycles, and the lower bound is ${bound}. ${count(states)} partial schedules are ruled out.`;
}

function Range({
  board,
  selected,
  room,
}: {
  board: Board;
  selected: string | undefined;
  room: Room;
}): ReactElement {
  const operation = board.routine.operations.find(({ id }) => id === selected);
  if (!operation)
    return (
      <p className="hint">
        Drag an operation, or focus it and press the arrow keys; Shift moves by 10 cycles. Green marks where
        it may be issued.
      </p>
    );
  const lanes = [...new Set(room.map(([lane]) => lane))].map((lane) => {
    const stretches = room
      .filter(([own]) => own === lane)
      .map(([, first, last]) => (first === last ? first : `${first}–${last}`));
    return `${stretches.slice(0, 10).join(', ')}${stretches.length > 10 ? ' …' : ''} on ${board.lanes[lane]?.name}`;
  });
  return (
    <p className="hint" data-testid="range">
      <b>{operation.text}</b>{' '}
      {lanes.length > 0
        ? `is legal in cycle ${lanes.join('; ')}.`
        : 'has no legal cycle while the others stay.'}
    </p>
  );
}

function Findings({
  board: { hazards, note, routine, standard, usage, pipelined },
}: {
  board: Board;
}): ReactElement {
  return (
    <section className="card box findings" aria-label="Findings">
      <h2>
        <span data-testid="length">{routine.length}</span> cycles{pipelined && ' for each key bit'}
      </h2>
      <p className="hint">
        {routine.cost}, in {usage.registers} registers. The built-in schedule takes {standard} cycles.
      </p>
      {note && <p className="warning">{note}</p>}
      <div role="status">
        {hazards.length === 0 ? (
          <p className="good">✓ No hazards: this is the program that runs and that you download.</p>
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

function Editor({
  project,
  board,
  pending,
}: {
  project: Project;
  board: Board;
  pending: boolean;
}): ReactElement {
  const { key, routine } = board;
  const [measure, size] = useSize();
  const [zoom, setZoom] = useState(1);
  const [chosen, select] = useState<string>();
  const selected = routine.operations.find(({ id }) => id === chosen)?.id;
  const trail = useTrails((trails) => trails[key]);
  const search = useSearch(project, board);
  const exercise = useStore(bindingExercise);
  const name = useView('overlay');
  const other = useBoard(overlaid(project, key, name));
  const overlay = other.problems.length === 0 ? other.value : undefined;
  const hardware = hardwareOf(project);
  const rooms = useAnswer(
    selected === undefined ? undefined : { hardware, selected, end: 2 * routine.length + 20 },
    async (core, asked) => ({
      of: asked.selected,
      stretches: await core.room(asked.hardware, asked.selected, asked.end),
    }),
  );
  const room = rooms.value && rooms.value.of === selected ? rooms.value.stretches : [];

  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const letter = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
      if (!['y', 'z'].includes(letter) || (event.target as Element).closest('input, textarea')) return;
      event.preventDefault();
      travel(key, letter === 'y' || event.shiftKey ? 'redo' : 'undo');
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [key]);

  const tighten = async (): Promise<void> => setSchedule(key, await (await tools()).tighten(hardware));
  const open = async (bytes: Uint8Array): Promise<void> => {
    for (const [routine, saved] of Object.entries(await (await tools()).readSchedules(hardware, bytes))) {
      setSchedule(routine, saved);
      setView({ routine });
    }
  };
  const variants =
    project.explore?.variants?.filter(({ published, design }) => !published && design === project.design) ??
    [];

  return (
    <div className="page schedule-page" aria-busy={pending}>
      <section className="card box" aria-label="Schedule editor">
        <header className="toolbar">
          <RoutineChooser board={board} />
          <button type="button" disabled={!trail?.past.length} onClick={() => travel(key, 'undo')}>
            Undo
          </button>
          <button type="button" disabled={!trail?.future.length} onClick={() => travel(key, 'redo')}>
            Redo
          </button>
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
            onClick={() => tighten().catch(notify)}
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
          <label className="labelled push">
            <span>Overlay</span>
            <select
              value={name === undefined ? 'none' : `=${name}`}
              onChange={({ target }) =>
                setView({ overlay: target.value === 'none' ? undefined : target.value.slice(1) })
              }
            >
              <option value="none">None</option>
              <option value="=">Built-in</option>
              {[...new Set(variants.map((variant) => variant.name))].filter(Boolean).map((own) => (
                <option key={own} value={`=${own}`}>
                  {own}
                </option>
              ))}
            </select>
          </label>
          <OpenButton label="Import a schedule file" onOpen={open} />
          <button
            type="button"
            title="Save the schedule as text, for --schedule"
            onClick={() => saveFile(`${key}.schedule`, [board.listing], 'text/plain')}
          >
            Export
          </button>
          <IconButton icon="minus" label="Zoom out" disabled={zoom === 1} onClick={() => setZoom(zoom / 2)} />
          <IconButton
            icon="plus"
            label="Zoom in"
            disabled={zoom * 20 > routine.length}
            onClick={() => setZoom(zoom * 2)}
          />
          <SaveButton title="Schedule" find={() => document.querySelector('svg.gantt')} />
        </header>
        <div ref={measure} className="canvas">
          {size && (
            <Gantt
              board={board}
              overlay={overlay}
              width={Math.max(size.width, NARROWEST)}
              row={size.width > 1400 ? 32 : 25}
              zoom={zoom}
              editing={{
                selected,
                room,
                select,
                move: (operation, change) => move(board, operation, change),
              }}
            />
          )}
        </div>
        <Range board={board} selected={selected} room={room} />
        {overlay && (
          <p className="hint">{`Dashed: ${name || 'the built-in schedule'}, ${overlay.routine.title}, ${overlay.routine.length} cycles.`}</p>
        )}
        <Problems problems={other.problems} />
        <p className="verdict" role="status" data-testid="verdict">
          {search.running && <progress aria-label="Searching" />}
          {verdict(search)}
        </p>
      </section>
      <Findings board={board} />
      <Operations board={board} selected={selected} select={select} />
    </div>
  );
}

export function SchedulePage(): ReactElement {
  const project = useProject();
  const { value: board, problems, pending } = useBoard(project);
  if (board && problems.length === 0) return <Editor project={project} board={board} pending={pending} />;
  return (
    <div className="page" aria-busy={pending}>
      <section className="card box empty">
        <Problems problems={problems} />
        {problems[0]?.field === 'design' && (
          <button type="button" onClick={() => chooseDesign('fap')}>
            Open the field arithmetic processor
          </button>
        )}
      </section>
    </div>
  );
}
