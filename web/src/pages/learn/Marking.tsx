// Marks a folder or a zip file of hand-ins against the exercise or the sheet that is open.

import { type ReactElement, useEffect, useRef, useState } from 'react';
import { amount } from '../../../shared/format';
import { type Mark, marksSheet, rowsOf } from '../../../shared/marks';
import { exercisesOf } from '../../../shared/worksheets';
import type { Exercise, Problem } from '../../../wasm/core';
import { core } from '../../core/client';
import { bytesOf } from '../../state/files';
import { openProject, useProject } from '../../state/project';
import { asProblems, notify, useStore } from '../../state/store';
import { FileButton } from '../../ui/FileButton';
import { Problems } from '../../ui/Problems';
import { SHEET_FILES, saveSheet } from '../../ui/saveSheet';
import { Table } from '../../ui/Table';
import { handInsOf, marksOf } from './marker';

interface Progress {
  names: string[];
  marks: Mark[];
  problems: Problem[];
}

function useMarks(exercises: Exercise[], files: File[] | undefined): Progress | undefined {
  const key = JSON.stringify(exercises);
  const [progress, setProgress] = useState<Progress>();
  useEffect(() => {
    setProgress(undefined);
    const asked: Exercise[] = JSON.parse(key);
    if (!files || asked.length === 0) return;
    const job = new AbortController();
    const show = (next: Progress): void => (job.signal.aborted ? undefined : setProgress(next));
    const mark = async (): Promise<void> => {
      const handIns = await handInsOf(files);
      const names = handIns.map(({ name }) => name);
      const marks: Mark[] = [];
      show({ names, marks: [], problems: [] });
      for await (const next of marksOf(asked, handIns, job.signal)) {
        marks.push(next);
        show({ names, marks: [...marks], problems: [] });
      }
    };
    mark().catch((thrown) => show({ names: [], marks: [], problems: asProblems(thrown) }));
    return () => job.abort();
  }, [key, files]);
  return progress;
}

async function openExercise(file: File): Promise<void> {
  const project = await core.readProject(await bytesOf(file));
  await openProject(
    { ...project, view: { ...project.view, learn: 'mark' } },
    `Opening ${file.name} replaced`,
  );
}

function FolderButton(): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement): void => {
    useStore.setState({ handIns: [...(input.files ?? [])] });
    input.value = '';
  };
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        Choose a folder
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        {...{ webkitdirectory: '' }}
        onChange={({ target }) => take(target)}
      />
    </>
  );
}

export function Marking(): ReactElement {
  const project = useProject();
  const exercises = exercisesOf(project);
  const files = useStore((store) => store.handIns);
  const progress = useMarks(exercises, files);
  const { names = [], marks = [], problems = [] } = progress ?? {};
  const sheet = marksSheet(exercises, rowsOf(marks, names));
  const title = project.worksheet?.title ?? project.exercise?.title;
  const isDone = marks.length === names.length;
  return (
    <main className="card learn marking" aria-busy={!isDone}>
      <h2>Mark hand-ins</h2>
      <div className="toolbar">
        <p className="plain-text">
          {exercises.length > 0
            ? `They are marked against "${title}". Use your own file: a student can change the exercise in theirs.`
            : 'First open your own file of the exercise or the sheet.'}
        </p>
        <FileButton onFile={(file) => openExercise(file).catch(notify)}>Open your exercise</FileButton>
      </div>
      <div className="toolbar">
        <p>
          Drop a folder or a zip file of project files, mails or links here. Nothing leaves this computer.
        </p>
        <FolderButton />
        <FileButton onFile={async (file) => useStore.setState({ handIns: [file] })}>
          Choose a zip file
        </FileButton>
      </div>
      <Problems problems={problems} />
      {progress && problems.length === 0 && (
        <div className="toolbar">
          <b role="status">
            {isDone
              ? `${amount(marks.length, 'hand-in')} marked`
              : `Marking ${marks.length + 1} of ${names.length}…`}
          </b>
          <button
            type="button"
            className="primary"
            disabled={!isDone || marks.length === 0}
            onClick={() => saveSheet(`marks ${title}`, sheet, SHEET_FILES[0])}
          >
            Save as CSV
          </button>
        </div>
      )}
      {marks.length > 0 && <Table sheet={sheet} />}
    </main>
  );
}
