// The files of hdl/, as one module that the app loads when a bundle is first asked for.

import type { Library } from '../wasm/core.js';

// The toys and the makefile only serve to lint the folder where it lies.
const files = import.meta.glob<string>(
  ['../../hdl/*/**/*', '!../../hdl/*/toy/**', '!../../hdl/*/toys.json'],
  { query: '?raw', import: 'default', eager: true },
);

/** The Verilog sources, which a bundle is made from. */
export const library: Library = Object.fromEntries(
  Object.entries(files).map(([path, text]) => [path.replace('../../hdl/', ''), text]),
);
