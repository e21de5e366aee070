// The program editor, beside the assembled program to step through.

import type { ReactElement } from 'react';
import { useEffect, useMemo, useState } from 'react';
import { count } from '../../../shared/format';
import type { Gallery, Project } from '../../../wasm/core';
import { loadViews, viewsOf } from '../../designs';
import type { DesignName, DesignViews, Programming } from '../../panels/design';
import { useGallery } from '../../state/answers';
import { isLocked } from '../../state/course';
import { useMoment } from '../../state/moment';
import { seek } from '../../state/player';
import { type Action, setSource, useProject } from '../../state/project';
import { isCurrent, notify, useProblems, useStore } from '../../state/store';
import { CodeEditor } from '../../ui/CodeEditor';
import { assemblyLanguage } from '../../ui/languages';
import { Problems } from '../../ui/Problems';
import { useSize } from '../../ui/size';
import { Approval } from './parts/Approval';
import { NothingToEdit } from './parts/NothingToEdit';
import { SourceToolbar } from './parts/SourceToolbar';

function Stepper(): ReactElement {
  const [measure, size] = useSize();
  const moment = useMoment();
  const stale = useStore((store) => store.problems.length > 0);
  // The last good run may be another design's.
  const programming = moment && viewsOf(moment.report).programming;
  const cycle = moment && `Cycle ${count(moment.frame.cycle)}`;
  return (
    <section className="card box" aria-label="Assembled program" data-stale={stale}>
      <header className="toolbar">
        <h2>{stale ? 'The last program that ran' : cycle}</h2>
        <button type="button" className="small" onClick={() => seek(0)}>
          Restart
        </button>
        {moment && programming?.controls(moment)}
      </header>
      <div ref={measure} className="content">
        {moment && size && programming?.listing(moment, moment.report.details, size)}
      </div>
      <p data-testid="sentence">{moment?.frame.scene.sentence}</p>
    </section>
  );
}

interface Props {
  project: Project;
  gallery: Gallery;
  mnemonics: string[];
}

function Editor({ project, gallery: { family, programs }, mnemonics }: Props): ReactElement {
  const builtIn = programs[0]?.[1] ?? '';
  const text = project.edits?.programs?.[family] ?? builtIn;
  const setText = (next: string, action: Action = { gesture: 'programs' }): void =>
    setSource('programs', family, next === builtIn ? undefined : next, action);
  const locked = useStore((store) => isLocked(store, 'programs'));
  const language = useMemo(() => assemblyLanguage(mnemonics), [mnemonics]);
  const problems = useProblems('program');
  const remarks = useStore((store) => (isCurrent(store) ? store.run?.report.summary.remarks : undefined));
  const warning = remarks?.find((remark) => remark.warning)?.text;
  return (
    <section className="card box" aria-label="Program editor">
      <SourceToolbar kind="program" shipped={programs} text={text} name="program.asm" onChange={setText} />
      <CodeEditor
        label="Program"
        language={language}
        text={text}
        problems={problems}
        readOnly={locked}
        onChange={setText}
      />
      <div className="status" data-testid="verdict">
        <Problems problems={problems} />
        {warning && <p className="warning">{warning}</p>}
        {!warning && problems.length === 0 && (
          <Approval builtIn={text === builtIn && 'This is the built-in program.'}>
            It computes kP for the boundary scalars and ten others.
          </Approval>
        )}
      </div>
    </section>
  );
}

/** A faulty program has no run, so the page cannot count on a run to have loaded the design's views. */
function useProgramming(design: string): { programming?: Programming<DesignName>; loading: boolean } {
  const [latest, setLatest] = useState<{ design: string; views?: DesignViews }>();
  useEffect(() => {
    let wanted = true;
    loadViews(design).then((views) => wanted && setLatest({ design, views }), notify);
    return () => {
      wanted = false;
    };
  }, [design]);
  if (latest?.design !== design) return { loading: true };
  return { programming: latest.views?.programming, loading: false };
}

export default function ProgramPage(): ReactElement {
  const project = useProject();
  const running = useStore((store) => store.pending);
  const { value: gallery, problems, pending } = useGallery(project);
  const { programming, loading } = useProgramming(project.design);
  if (!gallery?.programs.length || !programming) {
    return (
      <NothingToEdit
        part="programs"
        pending={pending || loading}
        problems={problems}
        lacking={gallery?.programs.length === 0}
        sentence="This design has no instruction set to program in."
      />
    );
  }
  return (
    <div className="page formula-page program-page" aria-busy={running}>
      <Editor project={project} gallery={gallery} mnemonics={programming.mnemonics} />
      <Stepper />
      <section className="card box" aria-label="Instructions">
        <dl className="instructions">
          {programming.instructions.map(({ name, effect }) => (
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
