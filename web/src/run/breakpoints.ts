// Comparing and naming breakpoints.

import { count } from '../../shared/format';
import type { Breakpoint, Report } from '../../wasm/core';
import { runsOf } from './spans';

export function sameBreakpoint(a: Breakpoint, b: Breakpoint): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** A signal as the views label it, with its Verilog name. */
export function signalLabel(report: Report, signal: string): string {
  const label = report.drawing.registers.find(([name]) => name === signal)?.[1];
  return label && label !== signal ? `${label} (${signal})` : signal;
}

/** The end of a sentence that starts with "Stop". */
export function describeBreakpoint(report: Report, breakpoint: Breakpoint): string {
  switch (breakpoint.kind) {
    case 'cycle':
      return `in cycle ${count(breakpoint.cycle)}`;
    case 'operation': {
      const routine = report.program.routines.find(({ id }) => id === breakpoint.routine);
      const operation = routine?.operations.find(({ id }) => id === breakpoint.operation);
      return operation
        ? `at the issue of ${operation.text} (${routine?.title})`
        : 'at an operation of other hardware';
    }
    case 'change':
      return `at a change of ${signalLabel(report, breakpoint.signal)}`;
  }
}

/** Why a breakpoint cannot stop this run, if it cannot. It is kept, for the hardware that it was set on. */
export function whyDormant(report: Report, breakpoint: Breakpoint): string | undefined {
  switch (breakpoint.kind) {
    case 'cycle':
      if (breakpoint.cycle === 0) return 'playback starts there';
      return breakpoint.cycle > report.last ? `this run ends in cycle ${count(report.last)}` : undefined;
    case 'operation': {
      const { routines } = report.program;
      const operations = routines.find(({ id }) => id === breakpoint.routine)?.operations ?? [];
      if (!operations.some(({ id }) => id === breakpoint.operation)) return 'this hardware does not have it';
      return runsOf(report, breakpoint.routine).length > 0 ? undefined : 'this run never issues it';
    }
    case 'change':
      return report.signals.some(({ name }) => name === breakpoint.signal)
        ? undefined
        : 'this hardware does not have it';
  }
}
