import type { ReactElement, ReactNode } from 'react';
import { count } from '../../../shared/format';
import type { Report } from '../../../wasm/core';
import { PHASES, phaseTotals } from '../../run/spans';

/** The phases' colours, each with its cycles. `children` end the list. */
export function PhaseLegend({ report, children }: { report: Report; children: ReactNode }): ReactElement {
  return (
    <ul className="legend">
      {phaseTotals(report).map(([phase, total]) => (
        <li key={phase}>
          <i style={{ background: `var(--phase-${phase})` }} />
          {PHASES[phase]} <span className="muted">{count(total)}</span>
        </li>
      ))}
      <li className="saving">{children}</li>
    </ul>
  );
}
