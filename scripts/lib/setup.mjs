// What a build needs: the npm packages, and Rust with its WASM target.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { core, fail, output, root, run, which } from './shell.mjs';

export const TARGET = 'wasm32-unknown-unknown';

/**
 * Installs the npm packages, unless they are those of the lock file already.
 * @returns {void}
 */
export function installPackages() {
  const stamp = join(root, 'node_modules', '.tauscope-lock');
  const lock = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  // Without --ignore-scripts, `prepare` would build everything a first time.
  run(['npm', 'ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund']);
  writeFileSync(stamp, lock);
}

/**
 * Makes sure of a Rust that is new enough and can compile to WASM.
 * @returns {void}
 */
export function installRust() {
  // A shell that was open while rustup was installed does not have it on its PATH yet.
  process.env.PATH += delimiter + join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'bin');
  const rustup = (/** @type {string[]} */ args) =>
    which('rustup')
      ? run(['rustup', ...args])
      : fail('Building Tauscope needs rustup: see https://rustup.rs');

  const minor = (/** @type {string | undefined} */ text, /** @type {RegExp} */ pattern) =>
    Number(text?.match(pattern)?.[1] ?? 0);
  const needed = minor(readFileSync(join(core, 'Cargo.toml'), 'utf8'), /rust-version = "1\.(\d+)/);
  if (minor(output(['rustc', '--version']), /rustc 1\.(\d+)/) < needed) {
    rustup(['toolchain', 'install', 'stable', '--profile', 'minimal', '--no-self-update']);
    process.env.RUSTUP_TOOLCHAIN = 'stable';
  }
  const libraries = output(['rustc', '--print', 'target-libdir', '--target', TARGET])?.trim();
  if (!libraries || !existsSync(libraries)) rustup(['target', 'add', TARGET]);
}
