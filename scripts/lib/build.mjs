// The build: Rust to WASM, then the app and the command line into dist/.

import { chmodSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describeWeights, isWithinBudget, weigh } from './budget.mjs';
import { writeServiceWorker } from './offline.mjs';
import { installRust } from './setup.mjs';
import { core, fail, root, run, tool } from './shell.mjs';
import { writeTypes } from './types.mjs';
import { WASM_COMMANDS } from './wasm.mjs';

export const CLI = join(root, 'dist', 'cli', 'tauscope.js');

/** @returns {void} */
export function build() {
  installRust();
  for (const command of WASM_COMMANDS) run(command, core);

  const app = join(root, 'dist', 'app');
  // With another NODE_ENV from the caller, Vite would bundle React's development build.
  const production = { NODE_ENV: 'production' };
  tool(['vite', 'build', '--logLevel', 'warn'], production);
  tool(['vite', 'build', '--logLevel', 'warn', '--config', 'vite.cli.config.ts'], production);
  chmodSync(CLI, 0o755);
  writeTypes(dirname(CLI));

  const weights = weigh(app);
  rmSync(join(app, '.vite'), { recursive: true });
  writeServiceWorker(app);
  if (!isWithinBudget(weights)) fail(describeWeights(weights));
  console.error(describeWeights(weights));
}
