// Comparing and naming breakpoints.

import { count } from '../../shared/format';
import type { Breakpoint } from '../../wasm/core';

export function sameBreakpoint(a: Breakpoint, b: Breakpoint): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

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
