// Running other programs. The scripts are plain JavaScript with checked JSDoc types, because they must run
// on a bare Node 20, before anything is installed.

import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const core = join(root, 'wasm-core');
const windows = process.platform === 'win32';

/**
 * Prints a message and ends with status 1.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * The full path of a program on the PATH.
 * @param {string} name
 * @returns {string | undefined}
 */
export function which(name) {
  const names = windows ? [`${name}.exe`, `${name}.cmd`] : [name];
  const paths = (process.env.PATH ?? '').split(delimiter).flatMap((dir) => names.map((n) => join(dir, n)));
  return paths.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/**
 * Runs a program with its output shown, and says whether it succeeded.
 * @param {string[]} command
 * @param {string} [cwd]
 * @param {Record<string, string>} [variables] added to its environment
 * @returns {boolean}
 */
export function attempt([program = '', ...args], cwd = root, variables = {}) {
  // On Windows, npm and npx are batch files, which only a shell starts.
  const shell = windows && program.startsWith('np');
  return (
    spawnSync(program, args, { cwd, shell, env: { ...process.env, ...variables }, stdio: 'inherit' })
      .status === 0
  );
}

/**
 * Runs a program with its output shown, and ends the script if it fails.
 * @param {string[]} command
 * @param {string} [cwd]
 * @param {Record<string, string>} [variables]
 * @returns {void}
 */
export function run(command, cwd = root, variables = {}) {
  if (!attempt(command, cwd, variables)) fail(`Failed: ${command.join(' ')}`);
}

/**
 * What a program prints; nothing if it fails or is missing.
 * @param {string[]} command
 * @returns {string | undefined}
 */
export function output([program = '', ...args]) {
  const result = spawnSync(program, args, { cwd: core, encoding: 'utf8' });
  return result.status === 0 ? result.stdout : undefined;
}

/**
 * Runs a tool that npm installed.
 * @param {string[]} command
 * @param {Record<string, string>} [variables]
 * @returns {void}
 */
export function tool(command, variables = {}) {
  run(['npx', '--no', '--', ...command], root, variables);
}
