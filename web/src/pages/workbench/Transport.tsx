import { type ReactElement, useState } from 'react';
import { count } from '../../../shared/format';
import type { Stride } from '../../../wasm/core';
import { showsLeakage } from '../../panels/leakage';
import { setView } from '../../state/actions';
import { DEFAULT_SPEED, pause, rateOf, seek, step, togglePlay } from '../../state/player';
import { useStore, useView } from '../../state/store';
import { useDraft } from '../../ui/draft';
import { Icon, IconButton } from '../../ui/Icon';
import { Timeline } from '../../views/timeline/Timeline';
import { BreakpointsDialog } from '../dialogs/BreakpointsDialog';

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
    else
      useStore.setState({
        notice: {
          field: 'cycle',
          cause: `The run has no cycle "${text}".`,
          mend: `Give one from 0 to ${count(last)}.`,
        },
      });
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
  const panels = useView('panels');
  const toggle = (): void =>
    setView(
      shown
        ? { leakage: undefined, focus: focus === 'leakage' ? undefined : focus }
        : {
            leakage: 'trace',
            focus: focus && 'leakage',
            panels: [...new Set(['leakage', ...(panels ?? [])])],
          },
    );
  return (
    <button
      type="button"
      className={shown ? 'strong' : undefined}
      aria-pressed={shown}
      title="Register bits toggled in each cycle"
      onClick={toggle}
    >
      Leakage
    </button>
  );
}

function Speed(): ReactElement {
  const rate = useStore(rateOf);
  const text = `${count(rate < 10 ? Number(rate.toFixed(1)) : Number(rate.toPrecision(2)))} cycles/s`;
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
  const breakpoints = useView('breakpoints')?.length ?? 0;
  const [editing, setEditing] = useState(false);
  if (!report) return null;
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
      <button
        type="button"
        className={breakpoints > 0 ? 'armed' : undefined}
        onClick={() => setEditing(true)}
      >
        <Icon name="stop" />
        Breakpoints{breakpoints > 0 && ` (${breakpoints})`}
      </button>
      <LeakageButton />
      {editing && <BreakpointsDialog report={report} onClose={() => setEditing(false)} />}
    </footer>
  );
}
