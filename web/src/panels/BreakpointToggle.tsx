import type { ReactElement, ReactNode } from 'react';
import { count } from '../../shared/format';
import type { Breakpoint } from '../../wasm/core';
import { sameBreakpoint, toggleBreakpoint } from '../state/actions';
import { useView } from '../state/store';
import { Icon } from '../ui/Icon';

/** The end of a sentence that starts with "Stop". */
export function describeBreakpoint(breakpoint: Breakpoint): string {
  switch (breakpoint.kind) {
    case 'cycle':
      return `in cycle ${count(breakpoint.cycle)}`;
    case 'operation':
      return `at the issue of ${breakpoint.operation} in ${breakpoint.routine}`;
    case 'change':
      return `at a change of ${breakpoint.signal}`;
  }
}

export function BreakpointToggle({
  breakpoint,
  children,
}: {
  breakpoint: Breakpoint;
  children: ReactNode;
}): ReactElement {
  const set = useView('breakpoints')?.some((other) => sameBreakpoint(other, breakpoint)) ?? false;
  return (
    <button type="button" className="small" aria-pressed={set} onClick={() => toggleBreakpoint(breakpoint)}>
      <Icon name="stop" />
      {children}
    </button>
  );
}
