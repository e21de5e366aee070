// A sweep's points as a chart, and its Pareto front as a table.

import type { ReactElement, ReactNode } from 'react';
import { count } from '../../../../shared/format';
import type { Point, Quantity } from '../../../../shared/space';
import { PLOT, paretoFront, QUANTITIES, quantity } from '../../../../shared/space';
import { sweepSheet } from '../../../../shared/tables';
import type { Chart, Mark, Sheet, Variant } from '../../../../wasm/core';
import { openVariant } from '../../../state/hardware';
import { setExplore } from '../../../state/project';
import { NumberField } from '../../../ui/NumberField';
import { Table } from '../../../ui/Table';
import { ChartCard } from '../parts/ChartCard';
import { Exports } from '../parts/SheetCard';
import type { Sweep } from './sweep';

const MOST_SERIES = 6;

/** Names a variant's series: its design and method in a question, or else its value on the shortest axis. */
function grouping(variants: Variant[], asked: boolean): (variant: Variant) => string {
  if (asked) return ({ design, parameters }) => [design, parameters?.method].filter(Boolean).join(', ');
  // A variant's name has a word for each axis.
  const words = variants.map(({ name }) => name.split(' '));
  const sizes = (words[0] ?? []).map((_, axis) => new Set(words.map((own) => own[axis])).size);
  const fewest = Math.min(...sizes.filter((size) => size > 1));
  const axis = sizes.length > 1 && fewest <= MOST_SERIES ? sizes.lastIndexOf(fewest) : -1;
  return ({ name, design }) => name.split(' ')[axis] ?? design;
}

interface ChooserProps {
  label: string;
  value: string;
  onChange: (name: string) => void;
}

function QuantityChooser({ label, value, onChange }: ChooserProps): ReactElement {
  return (
    <label className="labelled">
      <span>{label}</span>
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        {QUANTITIES.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

/** A point as the chart shows it. */
interface PointMark extends Mark {
  point: Point;
}

function chartOf(
  marks: PointMark[],
  x: Quantity,
  y: Quantity,
  seriesOf: (variant: Variant) => string,
): Chart {
  const names = new Set(marks.map(({ point }) => seriesOf(point.variant)));
  return {
    title: `${count(marks.length)} ${marks.length === 1 ? 'core' : 'cores'}`,
    note: 'Cycles are simulated. Area and clock are estimated, unless that very core was synthesized or routed. Click a point to open it.',
    x: { label: x.label, logarithmic: true },
    y: { label: y.label, logarithmic: true },
    series: [...names].map((name) => ({
      name,
      origin: 'estimated',
      joined: false,
      dotted: true,
      marks: marks.filter(({ point }) => seriesOf(point.variant) === name),
    })),
  };
}

function whyNoFront({ done, batch, measured, qualified }: Sweep): string {
  if (!done) return batch.cancelled ? 'The sweep was cancelled before it had a front.' : 'Measuring…';
  if (measured.length === 0) return 'There is no Pareto front: no core of this sweep can be built and run.';
  if (qualified.length === 0)
    return 'There is no Pareto front: no core is of the kind that the question asks for.';
  return 'There is no Pareto front: every core is wrong for some k. Mend your formulas or program.';
}

/** `best` is the answer to the question, once there is one. */
export function SweepResults({ sweep, best }: { sweep: Sweep; best: Point | undefined }): ReactElement {
  const { project, variants, measured, qualified, done } = sweep;
  const { question, megahertz, plot = PLOT } = project.explore ?? {};
  const [across, up] = plot;
  const x = quantity(across, megahertz);
  const y = quantity(up, megahertz);
  const marks = qualified.map(
    (point): PointMark => ({
      point,
      x: x.of(point.found),
      y: y.of(point.found),
      label: point.variant.name,
      chosen: point === best,
    }),
  );
  const front = paretoFront(qualified, x, y).flatMap((point) => marks.filter((mark) => mark.point === point));
  const chart = chartOf(marks, x, y, grouping(variants, question !== undefined));

  // A sweep varies the user's own hardware, with its edits. A question is put to the designs as they are shipped.
  const open = (picked: Mark): void => {
    const point = marks.find((mark) => mark === picked)?.point;
    if (point) openVariant({ ...point.variant, edits: question ? undefined : project.edits });
  };
  const frontSheet: Sheet = {
    title: 'Pareto front',
    note: '',
    columns: ['Pareto front', x.label, y.label],
    rows: front.map((mark) => [mark.label, mark.x, mark.y]),
  };
  const opener = (row: number, column: number): ReactNode => {
    const mark = front[row];
    if (column > 0 || !mark) return undefined;
    return (
      <button type="button" className="link" onClick={() => open(mark)}>
        {mark.label}
      </button>
    );
  };

  return (
    <>
      <ChartCard chart={chart} front={front} callout="the answer" onPick={open}>
        <QuantityChooser
          label="Across"
          value={across}
          onChange={(name) => setExplore({ plot: [name, up] })}
        />
        <QuantityChooser label="Up" value={up} onChange={(name) => setExplore({ plot: [across, name] })} />
        <NumberField
          label="MHz"
          placeholder="own"
          value={megahertz}
          onChange={(next) => setExplore({ megahertz: next || undefined })}
        />
        <Exports
          sheet={sweepSheet(project, measured)}
          disabled={sweep.batch.cancelled || (done && measured.length === 0)}
          waiting={!done}
          source={{ command: 'sweep', project }}
        />
      </ChartCard>
      <section className="card box best" aria-label="Pareto front">
        {front.length > 0 ? (
          <Table sheet={frontSheet} replace={opener} />
        ) : (
          <p className="placeholder">{whyNoFront(sweep)}</p>
        )}
      </section>
    </>
  );
}
