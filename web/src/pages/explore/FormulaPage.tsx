// The formula editor. The graph, the cost and the schedule follow its text.

import { type ReactElement, useMemo, useState } from 'react';
import type { Gallery, Project } from '../../../wasm/core';
import { tools } from '../../core/client';
import { SaveButton } from '../../panels/saving/SaveButton';
import { changeEdits, chooseDesign } from '../../state/actions';
import { hardwareOf, useAnswer, useBoard, useProject } from '../../state/answers';
import { useStore } from '../../state/store';
import { CodeEditor } from '../../ui/CodeEditor';
import { saveFile } from '../../ui/save';
import { useSize } from '../../ui/size';
import { Gantt } from '../../views/gantt/Gantt';
import { Nodes } from '../../views/graph/Graph';
import { OpenButton, Problems, RoutineChooser } from './parts';

const NAMES: Record<string, string> = {
  tnaf: 'Point 1 is the sum, point 2 the base point, and point 3 the result. In "zero A B", B is 0 if the points are equal or opposite, and then A is 0 if they are equal.',
  ladder:
    'x and y are the base point, and c is √b. In "zero A B", A is 0 if kP is infinity, and B if (k + 1)P is.',
};

function Editor({
  project,
  gallery: { family, sets },
}: {
  project: Project;
  gallery: Gallery;
}): ReactElement {
  const standard = sets[0]?.[1] ?? '';
  const text = project.edits?.formulas?.[family] ?? standard;
  const setText = (next: string): void => {
    const { [family]: _, ...others } = useStore.getState().project?.edits?.formulas ?? {};
    changeEdits({ formulas: next === standard ? others : { ...others, [family]: next } });
  };
  const { value: board, problems: malformed, pending } = useBoard(project);
  const all = useStore((store) => store.problems);
  const running = useStore((store) => store.pending);
  const remarks = useStore((store) => store.run?.report.summary.remarks);
  const problems = useMemo(() => all.filter(({ field }) => field === 'formula'), [all]);
  const [measureGraph, graph] = useSize();
  const [measureGantt, gantt] = useSize();
  const [selected, select] = useState<number>();
  const shipped = sets.findIndex(([, other]) => other === text);
  const open = async (bytes: Uint8Array): Promise<void> =>
    setText(await (await tools()).readText('formula', bytes));

  return (
    <div className="page formula-page" aria-busy={pending || running}>
      <section className="card box" aria-label="Formula editor">
        <header className="toolbar">
          <select
            aria-label="Formula set"
            value={shipped}
            onChange={({ target }) => setText(sets[Number(target.value)]?.[1] ?? text)}
          >
            {shipped < 0 && <option value={-1}>Your own</option>}
            {sets.map(([title], index) => (
              <option key={title} value={index}>
                {title}
              </option>
            ))}
          </select>
          <span className="push" />
          <OpenButton label="Import a formula file" onOpen={open} />
          <button
            type="button"
            title="Save the formulas as text, for --formula"
            onClick={() => saveFile(`${family}.formula`, [text], 'text/plain')}
          >
            Export
          </button>
        </header>
        <CodeEditor label="Formulas" language="formulas" text={text} problems={problems} onChange={setText} />
        <div className="status" data-testid="law">
          <Problems problems={problems} />
          {all.length === 0 && (
            <p className="good">
              ✓{' '}
              {text === standard
                ? 'These are the built-in formulas.'
                : 'They agree with the group law on random points.'}
            </p>
          )}
          {all.length === 0 &&
            remarks
              ?.filter(({ warning }) => warning)
              .map((remark) => (
                <p key={remark.text} className="warning" role="alert">
                  {remark.text}
                </p>
              ))}
          <p className="hint">{NAMES[family]} A section that you leave out keeps its built-in text.</p>
        </div>
      </section>
      <section className="card box" aria-label="Dependencies" data-stale={malformed.length > 0}>
        <header className="toolbar">
          {board && <RoutineChooser board={board} />}
          <h2 data-testid="cost">{board?.routine.cost}</h2>
          <span className="hint">
            {malformed.length > 0
              ? 'From the last text that compiled'
              : board &&
                `${board.routine.length} cycles; the critical path has ${board.routine.criticalCycles}`}
          </span>
          <span className="push" />
          <SaveButton title="Dependencies" find={() => document.querySelector('svg.graph')} />
        </header>
        <div ref={measureGraph} className="content">
          {board && graph && (
            <Nodes routine={board.routine} size={graph} selected={selected} select={select} />
          )}
        </div>
      </section>
      <section className="card box" aria-label="Schedule" data-stale={malformed.length > 0}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
        <div ref={measureGantt} className="canvas" tabIndex={0}>
          {board && gantt && <Gantt board={board} width={Math.max(gantt.width, 600)} row={20} />}
        </div>
      </section>
    </div>
  );
}

export default function FormulaPage(): ReactElement {
  const project = useProject();
  const {
    value: gallery,
    problems,
    pending,
  } = useAnswer({ ...hardwareOf(project), edits: {}, view: {} }, (core, asked) => core.gallery(asked));
  if (gallery?.sets.length) return <Editor key={gallery.family} project={project} gallery={gallery} />;
  return (
    <div className="page" aria-busy={pending}>
      <section className="card box empty">
        <Problems problems={problems} />
        {gallery && (
          <>
            <p>This design's arithmetic is wired into its datapath, so it has no formula to edit.</p>
            <button type="button" onClick={() => chooseDesign('fap')}>
              Open the field arithmetic processor
            </button>
          </>
        )}
      </section>
    </div>
  );
}
