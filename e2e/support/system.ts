// Folders and programs for tests.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli/tauscope.js');

/** Runs `action` in a new folder, which is removed afterwards. */
export async function inFolder<T>(action: (folder: string) => Promise<T>) {
  const folder = mkdtempSync(join(tmpdir(), 'tauscope-'));
  try {
    return await action(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function execute([program, ...args]: string[], cwd = ROOT) {
  return new Promise<{ status: number | string; stdout: string; stderr: string }>((resolve) => {
    execFile(program, args, { cwd, maxBuffer: 1 << 28 }, (error, stdout, stderr) => {
      resolve({ status: error ? (error.code ?? String(error.signal)) : 0, stdout, stderr });
    });
  });
}

/** What a program prints. Throws if it fails. */
export async function succeed(command: string[], cwd = ROOT) {
  const { status, stdout, stderr } = await execute(command, cwd);
  if (status !== 0)
    throw new Error(
      `${command.join(' ')} ended with ${status}:\n${stdout.slice(-3000)}\n${stderr.slice(-3000)}`,
    );
  return stdout;
}

/** Starts `tauscope serve` on a free port. */
export async function startServer(cli = CLI) {
  const child = spawn(process.execPath, [cli, 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(child.stdout, 'data');
  return { url: String(line).match(/http:\S+/)?.[0] ?? '', stop: () => child.kill() };
}
