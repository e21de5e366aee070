import type { ReactElement } from 'react';
import { count } from '../../shared/format';
import type { Basis, Sheet } from '../../wasm/core';
import type { Moment } from '../run/moment';
import { readSignal } from '../run/values';
import { selectorOf, setView, useSetting } from '../state/view';
import type { Segment } from '../ui/Segments';
import { Segments } from '../ui/Segments';
import { Registers } from '../views/Registers';
import { BreakpointToggle } from './BreakpointToggle';
import type { PanelSpec } from './layout';

const SCOPES = [
  { value: 'main', label: 'Main' },
  { value: 'all', label: 'All' },
];

function BasisChooser({ moment }: { moment: Moment }): ReactElement | null {
  const held = moment.report.basis;
  // These are how values are written anyway.
  if (held === 'polynomial' || held === 'integer') return null;
  const bases: Segment<Basis>[] = [
    { value: 'hardware', label: held.replace(/^./, (letter) => letter.toUpperCase()) },
    { value: 'polynomial', label: ['normal', 'converted'].includes(held) ? 'Polynomial' : 'Mod p' },
  ];
  return (
    <Segments label="Basis" value={moment.basis} options={bases} onChange={(basis) => setView({ basis })} />
  );
}

function stopAtChange(signal: string): ReactElement {
  return <BreakpointToggle breakpoint={{ kind: 'change', signal }}>Stop when it changes</BreakpointToggle>;
}

function RegisterList({ moment, wide }: { moment: Moment; wide: boolean }): ReactElement {
  const [scope, setScope] = useSetting('registers', 'main');
  return (
    <div className="register-list">
      <Registers
        moment={moment}
        all={scope === 'all'}
        wide={wide}
        onSelect={selectorOf(moment)}
        actions={stopAtChange}
      />
      <div className="heading">
        <Segments label="Signals listed" value={scope} options={SCOPES} onChange={setScope} />
        <BasisChooser moment={moment} />
      </div>
    </div>
  );
}

function sheetOf({ report, frame, basis }: Moment): Sheet {
  const rows = report.drawing.registers.map(([name, label]) => {
    const { hex, signed } = readSignal(report, frame, name, basis) ?? {};
    const holds = frame.scene.contents[name]?.name ?? '';
    return [label, holds, signed ?? (hex ? `0x${hex}` : 'not written')];
  });
  return {
    title: `Registers in cycle ${count(frame.cycle)}`,
    note: 'Simulated.',
    columns: ['Register', 'Holds', 'Value'],
    rows,
  };
}

export function registersPanel(moment: Moment): PanelSpec {
  return {
    id: 'registers',
    title: 'Registers',
    sheet: () => sheetOf(moment),
    render: ({ width }) => <RegisterList moment={moment} wide={width > 700} />,
  };
}
