import type { ReactElement, ReactNode } from 'react';
import type { Breakpoint } from '../../wasm/core';
import { sameBreakpoint } from '../run/breakpoints';
import { useView } from '../state/store';
import { toggleBreakpoint } from '../state/view';
import { Icon } from '../ui/Icon';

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
