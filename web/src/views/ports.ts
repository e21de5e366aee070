import type { OperationView } from '../../wasm/core';

/** The rows that a schedule has for the RAM, each with the cycle in which an operation uses it, if it does. */
export const RAM_PORTS: { name: string; cycleOf: (operation: OperationView) => number | undefined }[] = [
  { name: 'RAM read', cycleOf: ({ reads, issue }) => (reads ? issue : undefined) },
  { name: 'RAM write', cycleOf: ({ write }) => write },
];
