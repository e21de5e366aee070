// The build: Rust to WASM, then the app and the command line into dist/.

import { chmodSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { FIRST_SCREEN_LIMIT, firstScreenBytes } from './budget.mjs';
import { writeServiceWorker } from './offline.mjs';
import { installRust, TARGET } from './setup.mjs';
import { core, fail, root, run, tool } from './shell.mjs';
import { writeTypes } from './types.mjs';

export const CLI = join(root, 'dist', 'cli', 'tauscope.js');

/** Each crate's name in web/wasm/: the whole core, and the part that the first screen loads. */
const MODULES = { bindings: 'core', lean: 'lean' };

/** @returns {void} */
export function build() {
  installRust();
  const target = join(core, 'target');
  const cargo = ['--locked', '--target-dir', target, '--profile'];
  const packages = Object.keys(MODULES).flatMap((name) => ['-p', `tauscope-${name}`]);
  run(['cargo', 'build', ...cargo, 'wasm', '--target', TARGET, ...packages], core);
  for (const [name, module] of Object.entries(MODULES)) {
    const wasm = join(target, TARGET, 'wasm', `tauscope_${name}.wasm`);
    run(
      [
        'cargo',
        'run',
        ...cargo,
        'tool',
        '-p',
        'tauscope-bindgen',
        '--',
        wasm,
        join(root, 'web', 'wasm'),
        module,
      ],
      core,
    );
  }

  const app = join(root, 'dist', 'app');
  // With another NODE_ENV from the caller, Vite would bundle React's development build.
  const production = { NODE_ENV: 'production' };
  tool(['vite', 'build', '--logLevel', 'warn'], production);
  tool(['vite', 'build', '--logLevel', 'warn', '--config', 'vite.cli.config.ts'], production);
  chmodSync(CLI, 0o755);
  writeTypes(dirname(CLI));

  const bytes = firstScreenBytes(app);
  rmSync(join(app, '.vite'), { recursive: true });
  writeServiceWorker(app);
  const size = `The first screen loads ${Math.ceil(bytes / 1000)} KB compressed; the limit is ${FIRST_SCREEN_LIMIT / 1000} KB.`;
  if (bytes > FIRST_SCREEN_LIMIT) fail(size);
  console.error(size);
}
