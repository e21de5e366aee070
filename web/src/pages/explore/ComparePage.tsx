// Named variants and published rows, side by side.

import type { ReactElement, ReactNode } from 'react';
import { describe } from '../../../shared/problems';
import { SCALARS } from '../../../shared/space';
import type { Row } from '../../../shared/tables';
import { comparison, publicationOf } from '../../../shared/tables';
import type { Project, Variant } from '../../../wasm/core';
import { useAnswer } from '../../state/answers';
import { openVariant } from '../../state/hardware';
import { useMeasurements } from '../../state/measurements';
import { setExplore, useProject } from '../../state/project';
import { useStore } from '../../state/store';
import { useDraft } from '../../ui/draft';
import { IconButton } from '../../ui/Icon';
import { NumberField } from '../../ui/NumberField';
import { Table } from '../../ui/Table';
import { BatchProgress } from './parts/BatchProgress';
import { Exports } from './parts/SheetCard';

/** The project's hardware, under a name that no variant has. */
function current({ design, curve, parameters = {}, edits }: Project, variants: Variant[]): Variant {
  const edited = [edits?.formulas && 'own formulas', edits?.schedules && 'own schedule'].filter(Boolean);
  const settings = Object.entries(parameters).map((pair) => pair.join('='));
  const stem = [design, ...settings, ...edited].join(' ');
  let name = stem;
  for (let number = 2; variants.some((other) => other.name === name); number++) name = `${stem} (${number})`;
  return { name, design, curve, parameters, edits };
}

function Name({
  variant,
  index,
  onChange,
}: {
  variant: Variant;
  index: number;
  onChange: (variant?: Variant) => void;
}): ReactElement {
  const draft = useDraft(variant.name, (name) => onChange({ ...variant, name }));
  return (
    <span className="name">
      <IconButton icon="close" label={`Remove ${variant.name}`} onClick={() => onChange()} />
      <input aria-label={`Name of row ${index + 1}`} title={variant.name} {...draft} />
      <button
        type="button"
        className="link"
        aria-label={`Open ${variant.name}`}
        title={variant.published ? 'Open our nearest hardware' : 'Open it in the workbench'}
        onClick={() => openVariant(variant)}
      >
        Open
      </button>
    </span>
  );
}

export function ComparePage(): ReactElement {
  const project = useProject();
  const valid = useStore((store) => store.problems.length === 0);
  const { variants = [], scalars = SCALARS } = project.explore ?? {};
  const { value: papers, pending } = useAnswer('papers', (core) => core.papers());
  const publications = papers?.publications ?? [];
  const own = variants.filter(({ published }) => published === undefined);
  const batch = useMeasurements(own, scalars, false);
  const rows = variants.map((variant): Row => {
    if (variant.published !== undefined)
      return {
        variant,
        published: publicationOf(variant, publications),
        reason: pending ? '' : 'No such row is known.',
      };
    const { value, problem } = batch.outcomes[own.indexOf(variant)] ?? {};
    return { variant, found: value, reason: problem ? describe(problem) : 'not yet run' };
  });
  const sheet = comparison('Comparison', rows, scalars);
  const add = (variant: Variant | undefined): void =>
    variant && setExplore({ variants: [...variants, variant] });
  const replace = (row: number, column: number): ReactNode => {
    const variant = variants[row];
    const change = (next?: Variant): void =>
      setExplore(
        { variants: next ? variants.with(row, next) : variants.toSpliced(row, 1) },
        { lead: next ? undefined : 'Removing the row changed' },
      );
    return column === 0 && variant ? <Name variant={variant} index={row} onChange={change} /> : undefined;
  };
  const busy = pending || batch.done < own.length;

  return (
    <div className="page" aria-busy={busy}>
      <section className="card box compare" aria-label="Comparison">
        <header className="toolbar">
          <button
            type="button"
            className="primary"
            disabled={!valid}
            onClick={() => add(current(project, variants))}
          >
            Add this hardware
          </button>
          <select
            aria-label="Add a published row"
            value=""
            onChange={({ target }) => add(publications[Number(target.value)]?.variant)}
          >
            <option value="">Add a published row…</option>
            {publications.map(({ variant: { name, curve } }, index) => (
              <option key={name} value={index}>{`${curve}: ${name}`}</option>
            ))}
          </select>
          <NumberField label="Scalars" value={scalars} onChange={(count) => setExplore({ scalars: count })} />
          <BatchProgress batch={batch} />
          <Exports
            sheet={sheet}
            disabled={batch.cancelled || rows.length === 0}
            waiting={busy}
            source={{ command: 'compare', project }}
          />
        </header>
        {rows.length === 0 ? (
          <p className="placeholder">
            Add the hardware as it stands, change its parameters, schedule or formulas, and add it again.
            Every row runs on the same scalars.
          </p>
        ) : (
          <>
            <Table sheet={sheet} replace={replace} />
            <p className="hint">{sheet.note} A saved table holds the command that makes it again.</p>
          </>
        )}
      </section>
    </div>
  );
}
