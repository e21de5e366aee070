// Rust to WASM, with its JavaScript glue and its types, in web/wasm/.

import { join } from 'node:path';
import { TARGET } from './setup.mjs';
import { core, root } from './shell.mjs';

export const WASM_FOLDER = join(root, 'web', 'wasm');
const TARGET_FOLDER = join(core, 'target');
const CARGO_FLAGS = ['--locked', '--target-dir', TARGET_FOLDER];

/** The profile `watch` gives up the file's size, and some speed, to compile again in seconds. */
const WATCH_SETTINGS = ['inherits="release"', 'opt-level=1', 'incremental=true', 'panic="abort"'];
const PROFILE_FLAGS = {
  wasm: [],
  watch: WATCH_SETTINGS.flatMap((setting) => ['--config', `profile.watch.${setting}`]),
};

/**
 * The commands that do it, to be run one after the other in wasm-core/.
 * @param {keyof typeof PROFILE_FLAGS} profile
 * @returns {string[][]}
 */
export function wasmCommands(profile) {
  const compile = ['cargo', 'build', ...CARGO_FLAGS, ...PROFILE_FLAGS[profile], '--profile', profile];
  const compiled = join(TARGET_FOLDER, TARGET, profile, 'tauscope_bindings.wasm');
  const bindgen = ['cargo', 'run', ...CARGO_FLAGS, '--profile', 'tool', '-p', 'tauscope-bindgen'];
  return [
    [...compile, '--target', TARGET, '-p', 'tauscope-bindings'],
    [...bindgen, '--', compiled, WASM_FOLDER, 'core'],
  ];
}
