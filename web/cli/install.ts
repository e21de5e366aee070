// Where the installed package keeps the app and the WASM file, which the command line shares with it.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { initSync } from '../wasm/core';

export const APP = join(dirname(fileURLToPath(import.meta.url)), '..', 'app');

export function loadCore(): void {
  const assets = join(APP, 'assets');
  const wasm = readdirSync(assets).find((name) => /^core_bg.*\.wasm$/.test(name));
  if (!wasm) throw new Error(`${assets} has no WASM file. Build or install Tauscope again.`);
  initSync({ module: readFileSync(join(assets, wasm)) });
}
