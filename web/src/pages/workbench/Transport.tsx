// The controls that move the cursor.

import { type ReactElement, useState } from 'react';
import { count } from '../../../shared/format';
import { refusal } from '../../../shared/problems';
import type { Stride } from '../../../wasm/core';
import { Timeline } from '../../panels/Timeline';
import { whyDormant } from '../../run/breakpoints';
import { modeOf } from '../../state/course';
import { DEFAULT_SPEED, pause, rateOf, seek, step, togglePlay } from '../../state/player';
import { notify, useStore, useView } from '../../state/store';
import { setView, showsLeakage } from '../../state/view';
import { useDraft } from '../../ui/draft';
import { Icon, IconButton } from '../../ui/Icon';
import { BreakpointsDialog } from '../dialogs/BreakpointsDialog';
import { Arrangement } from './Arrangement';

const STRIDES: Record<Stride, string> = {
  cycle: 'cycle',
  field: 'field operation',
  point: 'point operation',
  phase: 'phase',
};

function CycleField({ last }: { last: number }): ReactElement {
  const cycle = useStore((store) => store.frame?.cycle ?? 0);
  const go = (text: string): void => {
    const digits = text.replace(/[,\s]/g, '');
    if (/^\d+$/.test(digits) && Number(digits) <= last) seek(Number(digits));
    else notify(refusal('cycle', `The run has no cycle "${text}".`, `Give one from 0 to ${count(last)}.`));
  };
  return (
    <input
      className="cycle"
      aria-label="Cycle"
      inputMode="numeric"
      onFocus={pause}
      {...useDraft(String(cycle), go, 0)}
    />
  );
}

function LeakageButton(): ReactElement {
  const shown = useStore(showsLeakage);
  const focus = useView('focus');
  const panels = useView('panels') ?? [];
  const chosen = useView('shown');
  const hide = (): void => setView({ leakage: undefined, focus: focus === 'leakage' ? undefined : focus });
  // It comes to the front of its slot, and takes the place of a view that is enlarged.
  const show = (): void =>
    setView({
      leakage: 'trace',
      focus: focus && 'leakage',
      panels: [...new Set(['leakage', ...panels])],
      shown: chosen?.length ? [...new Set(['leakage', ...chosen])].slice(0, 2) : undefined,
    });
  return (
    <button
      type="button"
      className={shown ? 'strong' : undefined}
      aria-pressed={shown}
      title="Register bits toggled in each cycle"
      onClick={shown ? hide : show}
    >
      Leakage
    </button>
  );
}

function Speed(): ReactElement {
  const rate = useStore(rateOf);
  const rounded = rate < 10 ? rate.toFixed(1) : rate.toPrecision(2);
  const text = `${count(Number(rounded))} cycles/s`;
  return (
    <label className="stacked speed">
      <span>{text}</span>
      <input
        type="range"
        aria-label="Speed"
        aria-valuetext={text}
        value={useView('speed') ?? DEFAULT_SPEED}
        onChange={({ target }) => setView({ speed: target.valueAsNumber })}
      />
    </label>
  );
}

export function Transport(): ReactElement | null {
  const report = useStore((store) => store.run?.report);
  const playing = useStore((store) => store.playing);
  const stride = useView('stride') ?? 'cycle';
  const breakpoints = useView('breakpoints') ?? [];
  const isPlain = useStore(modeOf) === 'plain';
  const [editing, setEditing] = useState(false);
  if (!report) return null;
  const armed = breakpoints.filter((breakpoint) => !whyDormant(report, breakpoint)).length;
  const tally = armed < breakpoints.length ? `${armed} of ${breakpoints.length}` : armed;
  return (
    <footer className="card transport">
      <div className="buttons">
        <IconButton icon="first" label="Go to the start (Home)" onClick={() => seek(0)} />
        <IconButton icon="back" label="Step back (←)" onClick={() => step(false)} />
        <button type="button" className="primary" title="Space" onClick={togglePlay}>
          <Icon name={playing ? 'pause' : 'play'} />
          {playing ? 'Pause' : 'Play'}
        </button>
        <IconButton icon="forward" label="Step forward (→)" onClick={() => step(true)} />
        <IconButton icon="last" label="Go to the end (End)" onClick={() => seek(report.last)} />
      </div>
      <label className="stacked">
        <span>Step by</span>
        <select value={stride} onChange={({ target }) => setView({ stride: target.value as Stride })}>
          {Object.entries(STRIDES).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <Speed />
      <Timeline report={report} />
      <div className="stacked">
        <span>Cycle</span>
        <CycleField last={report.last} />
      </div>
      {isPlain && <Arrangement />}
      <button type="button" className={armed > 0 ? 'armed' : undefined} onClick={() => setEditing(true)}>
        <Icon name="stop" />
        Breakpoints{breakpoints.length > 0 && ` (${tally})`}
      </button>
      <LeakageButton />
      {editing && <BreakpointsDialog report={report} onClose={() => setEditing(false)} />}
    </footer>
  );
}
