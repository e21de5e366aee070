// The machine's result, checked against the reference, and its cycles beside the paper's.

import type { ReactElement } from 'react';
import { area, clockOrigin, count, routedArea, time } from '../../../shared/format';
import type { Summary } from '../../../wasm/core';
import { aboutOf } from '../../state/hardware';
import { isCurrent, useStore } from '../../state/store';

function Cycles({ summary }: { summary: Summary }): ReactElement {
  const { design, cycles, conversionCycles, figures, synthesized, clock, routed } = summary;
  const own = {
    label: 'This run',
    cycles: cycles - conversionCycles,
    origin: 'simulated',
    source: 'Counted on the cycle model',
  };
  const rows = [own, ...figures];
  const longest = Math.max(...rows.map((row) => row.cycles));
  const paper = useStore((store) => aboutOf(store, design)?.paper);
  return (
    <section className="card cycles" aria-label="Cycles">
      <h2>
        <span data-testid="cycles">{count(cycles)}</span> cycles
      </h2>
      {summary.reload && <p className="hint">For the first job, on {summary.curve}</p>}
      <p data-testid="time">
        <b>{time(summary.microseconds, clock)}</b> <small className="hint">{clockOrigin(clock)}</small>
      </p>
      {conversionCycles > 0 && (
        <p className="hint">Without {count(conversionCycles)} spent waiting for digits:</p>
      )}
      {rows.map((row) => (
        <div key={row.label} className={`figure ${row.origin}`} title={row.source}>
          <span>
            {row.label} <small>{row.origin}</small>
          </span>
          <b>{count(row.cycles)}</b>
          <i style={{ width: `${(row.cycles / longest) * 100}%` }} />
        </div>
      ))}
      {figures.length === 0 && <p className="hint">No figure is published for this configuration.</p>}
      {routed && <p className="hint">Routed, with its bus: {routedArea(routed)}</p>}
      {synthesized && (
        <p className="hint" data-testid="area">
          Synthesized: {area(synthesized, summary.memoryBits)}
        </p>
      )}
      <p className="hint paper">{paper}</p>
    </section>
  );
}

/** A design that multiplies gives a point or an error, and one that only recodes gives digits. */
function Value({ summary: { result, error, digits = [] } }: { summary: Summary }): ReactElement {
  if (error) return <p data-testid="result">{error}</p>;
  if (!result) {
    return (
      <p data-testid="result">
        A τNAF of {digits.length} digits, {digits.filter(Boolean).length} of them nonzero
      </p>
    );
  }
  if (result === 'infinity') return <p data-testid="result">The point at infinity</p>;
  return (
    <dl data-testid="result" title="In hex, as in SEC 1">
      <dt>x</dt>
      <dd className="mono">{result.x}</dd>
      {/* A Montgomery curve works with x alone. */}
      {result.y && (
        <>
          <dt>y</dt>
          <dd className="mono">{result.y}</dd>
        </>
      )}
    </dl>
  );
}

/** A mark stands only beside the inputs that it was computed from. */
function Verdict({ matches, curves }: { matches: boolean; curves: number }): ReactElement {
  const current = useStore(isCurrent);
  if (!current) return <p className="unchecked">This is for earlier inputs</p>;
  if (!matches) return <p className="problem">✗ Differs from the reference</p>;
  return <p className="good">✓ {curves > 1 ? `All ${curves} match` : 'Matches'} the reference</p>;
}

export function Result(): ReactElement | null {
  const summary = useStore((store) => store.run?.report.summary);
  const stale = useStore((store) => store.problems.length > 0);
  if (!summary) return null;
  const { result, matchesReference, remarks } = summary;
  return (
    <>
      <section className="card result" aria-label="Result">
        {stale && <p className="stale">Showing the last good run.</p>}
        <h2>
          {result ? 'Result kP' : 'Result'}
          {summary.reload && ` on ${summary.curve}`}
        </h2>
        <Value summary={summary} />
        <Verdict matches={matchesReference} curves={1 + (summary.reload?.length ?? 0)} />
        {remarks.map(({ text, warning }) => (
          <p key={text} className={warning ? 'stale' : 'hint'}>
            {text}
          </p>
        ))}
      </section>
      <Cycles summary={summary} />
    </>
  );
}
