// Each paper's result tables: the published figure, the paper's formula and ours, computed on the spot.

import type { Remote } from 'comlink';
import type { ReactElement } from 'react';
import { paperSheet } from '../../../shared/tables';
import type { Ours, PaperEntry } from '../../../wasm/core';
import type { Tools } from '../../core/tools';
import { useAnswer } from '../../state/answers';
import type { Outcome } from '../../state/batch';
import { useBatch } from '../../state/batch';
import { useStore, useView } from '../../state/store';
import { setView } from '../../state/view';
import { Problems } from '../../ui/Problems';
import { Segments } from '../../ui/Segments';
import { BatchProgress } from './parts/BatchProgress';
import { SheetCard } from './parts/SheetCard';

/** A design, a table and a row. */
type Place = [string, number, number];

const known = new Map<string, Outcome<Ours>>();
const ask = (core: Remote<Tools>, place: Place): Promise<Ours> => core.ours(...place);

function Paper({
  papers,
  entry: { about, paper, scalars },
}: {
  papers: PaperEntry[];
  entry: PaperEntry;
}): ReactElement {
  const places = paper.tables.flatMap(({ rows }, table) =>
    rows.flatMap(({ ours }, row): Place[] => (ours ? [[about.name, table, row]] : [])),
  );
  const batch = useBatch(places, known, ask);
  const outcome = (table: number, row: number): Outcome<Ours> | undefined =>
    batch.outcomes[places.findIndex((place) => place[1] === table && place[2] === row)];
  return (
    <div className="page papers-page" aria-busy={batch.done < places.length}>
      <section className="card box" aria-label="Paper">
        <header className="toolbar">
          <Segments
            label="Paper"
            value={about.name}
            options={papers.map((other) => ({ value: other.about.name, label: other.about.title }))}
            onChange={(name) => setView({ paper: name })}
          />
          <BatchProgress batch={batch} />
        </header>
        <p>
          {about.paper}. <span className="muted">Our means are over {scalars} seeded scalars.</span>
        </p>
        <Problems problems={batch.outcomes.flatMap((found) => found?.problem ?? []).slice(0, 1)} />
        <h2>Where our copy of the paper needed a correction</h2>
        <dl className="corrections">
          {paper.corrections.map(([where, what]) => (
            <div key={what}>
              <dt>{where}</dt>
              <dd>{what}</dd>
            </div>
          ))}
        </dl>
      </section>
      {paper.tables.map((table, index) => (
        <SheetCard
          key={table.name + table.title}
          sheet={paperSheet(
            table,
            table.rows.map((_, row) => outcome(index, row)?.value),
          )}
          incomplete={table.rows.some(({ ours }, row) => ours && !outcome(index, row))}
        />
      ))}
    </div>
  );
}

export function PapersPage(): ReactElement {
  const { value, problems, pending } = useAnswer('papers', (core) => core.papers());
  const papers = value?.papers ?? [];
  const design = useStore((store) => store.project?.design);
  const wanted = useView('paper') ?? design;
  const entry = papers.find(({ about }) => about.name === wanted) ?? papers[0];
  if (entry) return <Paper papers={papers} entry={entry} />;
  return (
    <div className="page" aria-busy={pending}>
      <Problems problems={problems} />
    </div>
  );
}
