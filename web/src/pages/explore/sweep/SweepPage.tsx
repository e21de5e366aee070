// The design space: one design's parameters swept, or a question put to all designs.

import type { ReactElement } from 'react';
import { answer, SCALARS } from '../../../../shared/space';
import { fitSheet } from '../../../../shared/tables';
import type { Question } from '../../../../wasm/core';
import { useAnswer } from '../../../state/answers';
import { openVariant } from '../../../state/hardware';
import { setExplore } from '../../../state/project';
import { NumberField } from '../../../ui/NumberField';
import { Problems } from '../../../ui/Problems';
import { Segments } from '../../../ui/Segments';
import { BatchProgress } from '../parts/BatchProgress';
import { SheetCard } from '../parts/SheetCard';
import { Ask, Axes } from './SweepForm';
import { SweepResults } from './SweepResults';
import type { Sweep } from './sweep';
import { useSweep } from './sweep';

const MODES = [
  { value: 'sweep', label: 'Sweep this design' },
  { value: 'ask', label: 'Ask all designs' },
];
const FIRST_QUESTION: Question = { goal: 'smallest', limit: 5000 };
const MOST_LISTED = 50;

function Reply({ sentence, best }: ReturnType<typeof answer>): ReactElement {
  return (
    <p className="answer" role="status" data-testid="answer">
      {sentence}{' '}
      {best && (
        <button type="button" className="link" onClick={() => openVariant(best.variant)}>
          Open it
        </button>
      )}
    </p>
  );
}

function LeftOut({ leftOut }: Pick<Sweep, 'leftOut'>): ReactElement | null {
  const firstReason = leftOut[0]?.[1];
  if (firstReason === undefined) return null;
  return (
    <details className="hint">
      <summary>{`${leftOut.length} ${leftOut.length === 1 ? 'point is' : 'points are'} left out. ${firstReason}`}</summary>
      {leftOut.slice(0, MOST_LISTED).map(([name, reason]) => (
        <p key={name}>{`${name}: ${reason}`}</p>
      ))}
    </details>
  );
}

export function SweepPage(): ReactElement {
  const sweep = useSweep();
  const fits = useAnswer('fits', (core) => core.fits());
  const { question, scalars = SCALARS } = sweep.project.explore ?? {};
  const reply =
    question && sweep.done ? answer(question, sweep.qualified, sweep.project.explore?.megahertz) : undefined;
  return (
    <div className="page sweep-page" aria-busy={!sweep.done}>
      <section className="card box" aria-label="Sweep">
        <header className="toolbar">
          <Segments
            label="Mode"
            value={question ? 'ask' : 'sweep'}
            options={MODES}
            onChange={(mode) => setExplore({ question: mode === 'ask' ? FIRST_QUESTION : undefined })}
          />
          {question ? <Ask question={question} /> : <Axes axes={sweep.axes} />}
          <NumberField label="Scalars" value={scalars} onChange={(next) => setExplore({ scalars: next })} />
          <BatchProgress batch={sweep.batch} />
        </header>
        <Problems problems={sweep.problems} />
        {reply && <Reply {...reply} />}
        <LeftOut leftOut={sweep.leftOut} />
      </section>
      <SweepResults sweep={sweep} best={reply?.best} />
      {fits.value && <SheetCard sheet={fitSheet(fits.value)} />}
    </div>
  );
}
