// The program editor, beside the assembled program to step through.

import { type ReactElement, useMemo } from 'react';
import type { Gallery, Project } from '../../../wasm/core';
import { tools } from '../../core/client';
import { Listing, NextInstruction } from '../../designs/rsd/views/Listing';
import { changeEdits, chooseDesign } from '../../state/actions';
import { hardwareOf, useAnswer, useProject } from '../../state/answers';
import { seek } from '../../state/player';
import { useStore } from '../../state/store';
import { CodeEditor } from '../../ui/CodeEditor';
import { saveFile } from '../../ui/save';
import { useSize } from '../../ui/size';
import { OpenButton, Problems } from './parts';

const INSTRUCTIONS = [
  ['INI', 'Loads P, makes Q infinity, and goes to the top bit of k'],
  ['WPD, WPA', 'Q ← 2Q, and Q ← Q + P'],
  ['XPD, XPA', 'The same, with the same field operations in both'],
  [
    'CMP S, V',
    'Sets the flag if S is not V. S is key, last, infinity or zero. A test of last also moves on to the next bit',
  ],
  ['JMP A', 'Goes to a label or an address, if the flag is set'],
  ['NOP, FIN', 'Waits for a cycle; gives Q as the result'],
];

function Stepper(): ReactElement {
  const [measure, size] = useSize();
  const details = useStore((store) => store.run?.report.details);
  const frame = useStore((store) => store.frame);
  const stale = useStore((store) => store.problems.length > 0);
  const insides = frame?.scene.live?.design === 'rsd' ? frame.scene.live : undefined;
  return (
    <section className="card box" aria-label="Assembled program" data-stale={stale}>
      <header className="toolbar">
        <h2>{stale ? 'The last program that ran' : `Cycle ${frame?.cycle.toLocaleString('en-US')}`}</h2>
        <button type="button" className="small" onClick={() => seek(0)}>
          Restart
        </button>
        {insides && <NextInstruction insides={insides} />}
      </header>
      <div ref={measure} className="content">
        {size && insides && details?.design === 'rsd' && (
          <Listing details={details} insides={insides} size={size} />
        )}
      </div>
      <p data-testid="sentence">{frame?.scene.sentence}</p>
    </section>
  );
}

function Editor({
  project,
  gallery: { family, programs },
}: {
  project: Project;
  gallery: Gallery;
}): ReactElement {
  const standard = programs[0]?.[1] ?? '';
  const text = project.edits?.programs?.[family] ?? standard;
  const setText = (next: string): void =>
    changeEdits({ programs: next === standard ? {} : { [family]: next } });
  const all = useStore((store) => store.problems);
  const running = useStore((store) => store.pending);
  const remarks = useStore((store) => store.run?.report.summary.remarks);
  const problems = useMemo(() => all.filter(({ field }) => field === 'program'), [all]);
  const warning = remarks?.find((remark) => remark.warning)?.text;
  const shipped = programs.findIndex(([, other]) => other === text);
  return (
    <div className="page formula-page program-page" aria-busy={running}>
      <section className="card box" aria-label="Program editor">
        <header className="toolbar">
          <select
            aria-label="Shipped programs"
            value={shipped}
            onChange={({ target }) => setText(programs[Number(target.value)]?.[1] ?? text)}
          >
            {shipped < 0 && <option value={-1}>Your own</option>}
            {programs.map(([title], index) => (
              <option key={title} value={index}>
                {title}
              </option>
            ))}
          </select>
          <span className="push" />
          <OpenButton
            label="Import a program file"
            onOpen={async (bytes) => setText(await (await tools()).readText('program', bytes))}
          />
          <button
            type="button"
            title="Save the program as text, for --program"
            onClick={() => saveFile('program.asm', [text], 'text/plain')}
          >
            Export
          </button>
        </header>
        <CodeEditor label="Program" language="assembly" text={text} problems={problems} onChange={setText} />
        <div className="status" data-testid="verdict">
          <Problems problems={problems} />
          {all.length === 0 && (
            <p className={warning ? 'warning' : 'good'}>
              {warning ?? '✓ It computes kP for the boundary scalars and ten others.'}
            </p>
          )}
        </div>
      </section>
      <Stepper />
      <section className="card box" aria-label="Instructions">
        <dl className="instructions">
          {INSTRUCTIONS.map(([name, effect]) => (
            <div key={name}>
              <dt className="mono">{name}</dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  );
}

export default function ProgramPage(): ReactElement {
  const project = useProject();
  const {
    value: gallery,
    problems,
    pending,
  } = useAnswer({ ...hardwareOf(project), edits: {}, view: {} }, (core, asked) => core.gallery(asked));
  if (gallery?.programs.length) return <Editor project={project} gallery={gallery} />;
  return (
    <div className="page" aria-busy={pending}>
      <section className="card box empty">
        <Problems problems={problems} />
        {gallery && (
          <>
            <p>This design has no instruction set to program in.</p>
            <button type="button" onClick={() => chooseDesign('rsd')}>
              Open the carry-free processor
            </button>
          </>
        )}
      </section>
    </div>
  );
}
