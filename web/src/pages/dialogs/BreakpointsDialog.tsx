import type { ReactElement, ReactNode } from 'react';
import type { Breakpoint, Report } from '../../../wasm/core';
import { describeBreakpoint, sameBreakpoint, signalLabel, whyDormant } from '../../run/breakpoints';
import { distinctRoutines } from '../../run/spans';
import { useStore, useView, viewOf } from '../../state/store';
import { toggleBreakpoint } from '../../state/view';
import { Dialog } from '../../ui/Dialog';
import { IconButton } from '../../ui/Icon';

/** A row that adds a breakpoint made from the value of its one control. */
function Adder({
  label,
  make,
  children,
}: {
  label: string;
  make: (value: string) => Breakpoint;
  children: ReactNode;
}): ReactElement {
  const add = (data: FormData): void => {
    const breakpoint = make(String(data.get('value')));
    if (!viewOf(useStore.getState()).breakpoints?.some((other) => sameBreakpoint(other, breakpoint)))
      toggleBreakpoint(breakpoint);
  };
  return (
    <form className="adder" action={add}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child. */}
      <label>
        <span>{label}</span>
        {children}
      </label>
      <button type="submit" aria-label={`Add: ${label}`}>
        Add
      </button>
    </form>
  );
}

function Entry({ report, breakpoint }: { report: Report; breakpoint: Breakpoint }): ReactElement {
  const where = describeBreakpoint(report, breakpoint);
  const dormant = whyDormant(report, breakpoint);
  return (
    <li>
      <span className={dormant && 'muted'}>
        Stop {where}
        {dormant && `. It cannot fire: ${dormant}.`}
      </span>
      <IconButton icon="close" label={`Remove: stop ${where}`} onClick={() => toggleBreakpoint(breakpoint)} />
    </li>
  );
}

export function BreakpointsDialog({
  report,
  onClose,
}: {
  report: Report;
  onClose: () => void;
}): ReactElement {
  const breakpoints = useView('breakpoints') ?? [];
  const operationOf = (value: string): Breakpoint => {
    const [routine = '', operation = ''] = value.split(' ');
    return { kind: 'operation', routine, operation };
  };
  return (
    <Dialog title="Breakpoints" onClose={onClose}>
      {breakpoints.length === 0 && (
        <p className="muted">Play runs to the end. Add a breakpoint to stop it sooner.</p>
      )}
      <ul className="breakpoints">
        {breakpoints.map((breakpoint) => (
          <Entry key={JSON.stringify(breakpoint)} report={report} breakpoint={breakpoint} />
        ))}
      </ul>
      <Adder label="In cycle" make={(value) => ({ kind: 'cycle', cycle: Number(value) })}>
        <input
          name="value"
          type="number"
          required
          min={0}
          max={report.last}
          defaultValue={useStore.getState().frame?.cycle}
        />
      </Adder>
      {report.program.routines.length > 0 && (
        <Adder label="At the issue of" make={operationOf}>
          <select name="value">
            {distinctRoutines(report).map(({ id, title, operations }) => (
              <optgroup key={id} label={title}>
                {operations.map((operation) => (
                  <option key={operation.id} value={`${id} ${operation.id}`}>
                    {operation.text}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </Adder>
      )}
      <Adder label="At a change of" make={(signal) => ({ kind: 'change', signal })}>
        <select name="value" defaultValue={report.drawing.registers[0]?.[0]}>
          {report.signals.map(({ name }) => (
            <option key={name} value={name}>
              {signalLabel(report, name)}
            </option>
          ))}
        </select>
      </Adder>
    </Dialog>
  );
}
