// The design space: one design's parameters swept, or a question put to all designs.

import type { ReactElement, ReactNode } from 'react';
import { count } from '../../../../shared/format';
import { describe } from '../../../../shared/problems';
import {
  answer,
  fitSheet,
  type Point,
  paretoFront,
  QUANTITIES,
  qualifies,
  quantity,
  SCALARS,
  sweepSheet,
} from '../../../../shared/space';
import type { Chart, Mark, Sheet, Variant } from '../../../../wasm/core';
import { Plot } from '../../../panels/ChartCard';
import { openVariant, setExplore } from '../../../state/actions';
import { hardwareOf, useAnswer, useProject } from '../../../state/answers';
import { useMeasurements } from '../../../state/measurements';
import { useStore } from '../../../state/store';
import { Segments } from '../../../ui/Segments';
import { Exports, NumberField, Problems, Progress, SheetCard, Table } from '../parts';
import { Ask, Axes } from './SweepForm';

const MODES = [
  { value: 'sweep', label: 'Sweep this design' },
  { value: 'ask', label: 'Ask all designs' },
];
const MOST_SERIES = 6;

/** Names a variant's series: its design and method in a question, or else its value on the shortest axis. */
function grouping(variants: Variant[], asked: boolean): (variant: Variant) => string {
  if (asked) return ({ design, parameters }) => [design, parameters?.method].filter(Boolean).join(', ');
  const words = variants.map(({ name }) => name.split(' '));
  const sizes = (words[0] ?? []).map((_, axis) => new Set(words.map((own) => own[axis])).size);
  const fewest = Math.min(...sizes.filter((size) => size > 1));
  const axis = sizes.length > 1 && fewest <= MOST_SERIES ? sizes.lastIndexOf(fewest) : -1;
  return ({ name, design }) => name.split(' ')[axis] ?? design;
}

export function SweepPage(): ReactElement {
  const given = useProject();
  const parameters = useStore((store) => store.form?.parameters);
  const {
    question,
    megahertz,
    scalars = SCALARS,
    plot: [across, up] = ['area', 'latency'],
  } = given.explore ?? {};
  const axes =
    given.explore?.axes ?? Object.fromEntries((parameters ?? []).slice(0, 2).map(({ name }) => [name, '']));
  const project = { ...given, explore: { ...given.explore, axes } };
  const explore = question ? { question: { goal: question.goal, limit: 0 } } : { axes };
  const found = useAnswer({ ...hardwareOf(given), explore }, (core, asked) => core.candidates(asked));
  const { variants = [], refused = [] } = (found.problems.length === 0 && found.value) || {};
  const batch = useMeasurements(variants, scalars, true);
  const fits = useAnswer('fits', (core) => core.fits());

  const measured = variants.flatMap((variant, index): Point[] => {
    const value = batch.outcomes[index]?.value;
    return value ? [{ variant, found: value }] : [];
  });
  const failed = batch.outcomes.flatMap((outcome, index) =>
    outcome?.problem ? [[variants[index]?.name, describe(outcome.problem)]] : [],
  );
  const leftOut = [...refused, ...failed];
  const points = measured.filter((point) => !question || qualifies(question, point.found));
  const done = !found.pending && batch.done === variants.length;
  const reply = question && done ? answer(question, points) : undefined;

  const x = quantity(across, megahertz);
  const y = quantity(up, megahertz);
  const front = paretoFront(points, x, y);
  const marks = new Map(
    points.map((point): [Point, Mark] => [
      point,
      {
        x: x.of(point.found),
        y: y.of(point.found),
        label: point.variant.name,
        chosen: point === reply?.best,
      },
    ]),
  );
  const group = grouping(variants, question !== undefined);
  const chart: Chart = {
    title: `${count(points.length)} ${points.length === 1 ? 'core' : 'cores'}`,
    note: 'Cycles are simulated. Area and depth are estimated, unless that very core was synthesized. Click a point to open it.',
    x: { label: x.label, logarithmic: true },
    y: { label: y.label, logarithmic: true },
    series: [...new Set(points.map(({ variant }) => group(variant)))].map((name) => ({
      name,
      origin: 'estimated',
      joined: false,
      dotted: true,
      marks: points
        .filter(({ variant }) => group(variant) === name)
        .flatMap((point) => marks.get(point) ?? []),
    })),
  };
  const pick = (mark: Mark): void => {
    const point = points.find((other) => marks.get(other) === mark);
    if (point) openVariant({ ...point.variant, edits: question ? undefined : given.edits });
  };
  const best: Sheet = {
    title: 'Pareto front',
    note: '',
    columns: ['Pareto front', x.label, y.label],
    rows: front.map((point) => [point.variant.name, x.of(point.found), y.of(point.found)]),
  };
  const opener = (row: number, column: number): ReactNode => {
    const mark = marks.get(front[row] as Point);
    return column === 0 && mark ? (
      <button type="button" className="link" onClick={() => pick(mark)}>
        {mark.label}
      </button>
    ) : undefined;
  };
  const chooser = (label: string, value: string, plot: (name: string) => [string, string]): ReactElement => (
    <label className="labelled">
      <span>{label}</span>
      <select value={value} onChange={({ target }) => setExplore({ plot: plot(target.value) })}>
        {QUANTITIES.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );

  return (
    <div className="page sweep-page" aria-busy={!done}>
      <section className="card box" aria-label="Sweep">
        <header className="toolbar">
          <Segments
            label="Mode"
            value={question ? 'ask' : 'sweep'}
            options={MODES}
            onChange={(mode) =>
              setExplore({ question: mode === 'ask' ? { goal: 'smallest', limit: 5000 } : undefined })
            }
          />
          {question ? <Ask question={question} /> : <Axes axes={axes} />}
          <NumberField label="Scalars" value={scalars} onChange={(next) => setExplore({ scalars: next })} />
          <Progress batch={batch} />
        </header>
        <Problems problems={found.problems} />
        {reply && (
          <p className="answer" role="status" data-testid="answer">
            {reply.sentence}{' '}
            {reply.best && (
              <button
                type="button"
                className="link"
                onClick={() => reply.best && openVariant(reply.best.variant)}
              >
                Open it
              </button>
            )}
          </p>
        )}
        {leftOut.length > 0 && (
          <details className="hint">
            <summary>{`${leftOut.length} ${leftOut.length === 1 ? 'point is' : 'points are'} left out. ${leftOut[0]?.[1]}`}</summary>
            {leftOut.slice(0, 50).map(([name, reason]) => (
              <p key={name}>{`${name}: ${reason}`}</p>
            ))}
          </details>
        )}
      </section>
      <Plot
        chart={chart}
        front={front.flatMap((point) => marks.get(point) ?? [])}
        callout="the answer"
        onPick={pick}
      >
        {chooser('Across', across, (name) => [name, up])}
        {chooser('Up', up, (name) => [across, name])}
        <NumberField
          label="MHz"
          placeholder="none"
          value={megahertz}
          onChange={(next) => setExplore({ megahertz: next || undefined })}
        />

        <Exports
          sheet={sweepSheet(project, measured)}
          disabled={!done || measured.length === 0}
          source={['sweep', project]}
        />
      </Plot>
      <section className="card box best" aria-label="Pareto front">
        <Table sheet={best} replace={opener} />
      </section>
      {fits.value && <SheetCard sheet={fitSheet(fits.value)} />}
    </div>
  );
}
