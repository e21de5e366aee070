// The files of hdl/, as one module that the app loads when a bundle is first asked for.

import type { Library } from '../wasm/core';

const files = import.meta.glob<string>('../../hdl/**/*', { query: '?raw', import: 'default', eager: true });

export const library: Library = Object.fromEntries(
  Object.entries(files).map(([path, text]) => [path.replace('../../hdl/', ''), text]),
);
