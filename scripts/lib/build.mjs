// The build: Rust to WASM, then the app, the command line and the package's types into dist/.

import { chmodSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describeWeights, isWithinBudget, weigh } from './budget.mjs';
import { installRust } from './setup.mjs';
import { core, fail, root, run, tool } from './shell.mjs';
import { WASM_FOLDER, wasmCommands } from './wasm.mjs';

const DIST = join(root, 'dist');
export const CLI = join(DIST, 'cli', 'tauscope.js');

/** With another NODE_ENV from the caller, Vite would bundle React's development build. */
const PRODUCTION = { NODE_ENV: 'production' };

/** @returns {void} */
function buildApp() {
  const app = join(DIST, 'app');
  tool(['vite', 'build', '--logLevel', 'warn'], PRODUCTION);
  const weights = weigh(app);
  rmSync(join(app, '.vite'), { recursive: true });
  if (!isWithinBudget(weights)) fail(describeWeights(weights));
  console.error(describeWeights(weights));
}

/** @returns {void} */
function buildPackage() {
  tool(['vite', 'build', '--logLevel', 'warn', '--config', 'vite.cli.config.ts'], PRODUCTION);
  chmodSync(CLI, 0o755);
  tool(['tsc', '--project', 'web/cli/tsconfig.types.json']);
  // tsc does not copy the declarations that it only reads.
  cpSync(join(WASM_FOLDER, 'core.d.ts'), join(DIST, 'wasm', 'core.d.ts'));
}

/** @returns {void} */
export function build() {
  installRust();
  for (const command of wasmCommands('wasm')) run(command, core);
  buildApp();
  buildPackage();
}
