// The formula editor. The graph, the cost and the schedule follow its text.

import { type ReactElement, useState } from 'react';
import type { Board, Gallery, Project } from '../../../wasm/core';
import { SaveButton } from '../../panels/saving/SaveButton';
import { useBoard, useGallery } from '../../state/answers';
import { isLocked } from '../../state/course';
import { type Action, setSource, useProject } from '../../state/project';
import { isCurrent, useProblems, useStore } from '../../state/store';
import { CodeEditor } from '../../ui/CodeEditor';
import { FORMULA_LANGUAGE } from '../../ui/languages';
import { Problems } from '../../ui/Problems';
import { useSize } from '../../ui/size';
import { Gantt } from '../../views/gantt/Gantt';
import { Graph } from '../../views/graph/Graph';
import { Approval } from './parts/Approval';
import { NothingToEdit } from './parts/NothingToEdit';
import { RoutineChooser } from './parts/RoutineChooser';
import { SourceToolbar } from './parts/SourceToolbar';

const NAMES: Record<string, string> = {
  tnaf: 'Point 1 is the sum, point 2 the base point, and point 3 the result. In "zero A B", B is 0 if the points are equal or opposite, and then A is 0 if they are equal.',
  ladder:
    'x and y are the base point, and c is √b. In "zero A B", A is 0 if kP is infinity, and B if (k + 1)P is.',
};

interface Props {
  project: Project;
  gallery: Gallery;
}

function Editor({ project, gallery: { family, sets } }: Props): ReactElement {
  const builtIn = sets[0]?.[1] ?? '';
  const text = project.edits?.formulas?.[family] ?? builtIn;
  const setText = (next: string, action: Action = { gesture: 'formulas' }): void =>
    setSource('formulas', family, next === builtIn ? undefined : next, action);
  const locked = useStore((store) => isLocked(store, 'formulas'));
  const problems = useProblems('formula');
  const runs = useStore(isCurrent);
  const remarks = useStore((store) => store.run?.report.summary.remarks) ?? [];
  const warnings = remarks.filter(({ warning }) => warning);
  return (
    <section className="card box" aria-label="Formula editor">
      <SourceToolbar
        kind="formula"
        shipped={sets}
        text={text}
        name={`${family}.formula`}
        onChange={setText}
      />
      <CodeEditor
        label="Formulas"
        language={FORMULA_LANGUAGE}
        text={text}
        problems={problems}
        readOnly={locked}
        onChange={setText}
      />
      <div className="status" data-testid="law">
        <Problems problems={problems} />
        {problems.length === 0 && (
          <Approval builtIn={text === builtIn && 'These are the built-in formulas.'}>
            They agree with the group law on random points.
          </Approval>
        )}
        {runs &&
          warnings.map((remark) => (
            <p key={remark.text} className="warning" role="alert">
              {remark.text}
            </p>
          ))}
        <p className="hint">{NAMES[family]} A section that you leave out keeps its built-in text.</p>
      </div>
    </section>
  );
}

interface CompiledProps {
  board: Board | undefined;
  /** Whether the board is that of an earlier text, since the present one does not compile. */
  stale: boolean;
}

function Dependencies({ board, stale }: CompiledProps): ReactElement {
  const [measure, size] = useSize();
  const [selected, select] = useState<number>();
  const routine = board?.routine;
  const isEdited = board?.routines.some(({ key, edited }) => edited && key === board.key);
  const schedule = isEdited ? ` on your schedule, and ${board?.standard} on the built-in` : '';
  const timing =
    routine && `${routine.length} cycles${schedule}; the critical path has ${routine.criticalCycles}`;
  return (
    <section className="card box" aria-label="Dependencies" data-stale={stale}>
      <header className="toolbar">
        {board && <RoutineChooser board={board} />}
        {routine && <h2 data-testid="cost">{routine.cost}</h2>}
        <span className="hint">{stale ? 'From the last text that compiled' : timing}</span>
        <span className="push" />
        <SaveButton title="Dependencies" find={() => document.querySelector('svg.graph')} />
      </header>
      <div ref={measure} className="content">
        {routine && size && <Graph routine={routine} size={size} selected={selected} onSelect={select} />}
      </div>
    </section>
  );
}

function Timing({ board, stale }: CompiledProps): ReactElement {
  const [measure, size] = useSize();
  return (
    <section className="card box" aria-label="Schedule" data-stale={stale}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div ref={measure} className="canvas" tabIndex={0}>
        {board && size && <Gantt board={board} width={Math.max(size.width, 600)} row={20} />}
      </div>
    </section>
  );
}

function Formulas({ project, gallery }: Props): ReactElement {
  const { value: board, problems, pending } = useBoard(project);
  const running = useStore((store) => store.pending);
  const stale = problems.length > 0;
  return (
    <div className="page formula-page" aria-busy={pending || running}>
      <Editor project={project} gallery={gallery} />
      <Dependencies board={board} stale={stale} />
      <Timing board={board} stale={stale} />
    </div>
  );
}

export default function FormulaPage(): ReactElement {
  const project = useProject();
  const { value: gallery, problems, pending } = useGallery(project);
  if (gallery?.sets.length) return <Formulas key={gallery.family} project={project} gallery={gallery} />;
  return (
    <NothingToEdit
      part="formulas"
      pending={pending}
      problems={problems}
      lacking={gallery !== undefined}
      sentence="This design's arithmetic is wired into its datapath, so it has no formula to edit."
    />
  );
}
