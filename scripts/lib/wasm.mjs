// Rust to WASM, with its JavaScript glue and its types, in web/wasm/.

import { join } from 'node:path';
import { TARGET } from './setup.mjs';
import { core, root } from './shell.mjs';

const TARGET_FOLDER = join(core, 'target');
const COMPILED = join(TARGET_FOLDER, TARGET, 'wasm', 'tauscope_bindings.wasm');
const CARGO_FLAGS = ['--locked', '--target-dir', TARGET_FOLDER];

const compile = ['cargo', 'build', ...CARGO_FLAGS, '--profile', 'wasm', '--target', TARGET];
const bindgen = ['cargo', 'run', ...CARGO_FLAGS, '--profile', 'tool', '-p', 'tauscope-bindgen'];

/** The commands that do it, to be run one after the other in wasm-core/. */
export const WASM_COMMANDS = [
  [...compile, '-p', 'tauscope-bindings'],
  [...bindgen, '--', COMPILED, join(root, 'web', 'wasm'), 'core'],
];
