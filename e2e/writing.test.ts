// What the command line leaves on the disk when writing fails or is interrupted.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, execute, inFolder } from './support/system';

/** Runs a line of the shell, in which `tauscope` is the command line. */
const shell = (line: string, folder: string) =>
  execute(['sh', '-c', `cli=$1; tauscope() { "$0" "$cli" "$@"; }; ${line}`, process.execPath, CLI], folder);

function contents(folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

// A limit on the size of a file stands for a disk that fills up.
test.concurrent.each(['trace fap --curve K-7 --format vcd --out Makefile', 'rtl fap --curve K-7 --out .'])(
  '%s --force loses nothing when there is no room',
  (line) =>
    inFolder(async (folder) => {
      writeFileSync(join(folder, 'Makefile'), 'mine');
      const { status, stderr } = await shell(`ulimit -f 12; tauscope ${line} --force`, folder);
      expect([status, stderr]).toEqual([
        2,
        expect.stringMatching(/^tauscope: out: Cannot write .* Make room.*\n$/),
      ]);
      expect(contents(folder)).toEqual({ Makefile: 'mine' });
    }),
);

test('Ctrl-C leaves the old file, and nothing else', () =>
  inFolder(async (folder) => {
    writeFileSync(join(folder, 'old.vcd'), 'mine');
    const watcher = watch(folder);
    const words = 'trace folded --curve B-233 --format vcd --out old.vcd --force'.split(' ');
    const child = spawn(process.execPath, [CLI, ...words], { cwd: folder });
    await once(watcher, 'change');
    watcher.close();
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    expect(contents(folder)).toEqual({ 'old.vcd': 'mine' });
  }));

test('a link stays a link, a file keeps its rights, and a pipe is written to', () =>
  inFolder(async (folder) => {
    writeFileSync(join(folder, 'secret.csv'), 'mine', { mode: 0o600 });
    symlinkSync('secret.csv', join(folder, 'link.csv'));
    const trace = 'tauscope trace fap --curve K-5 --format csv --force --out';
    const { stdout } = await shell(`${trace} link.csv >/dev/null; ${trace} /dev/stdout | cat`, folder);
    const written = readFileSync(join(folder, 'secret.csv'), 'utf8');
    expect([written.slice(0, 6), stdout.startsWith(written)]).toEqual(['cycle,', true]);
    expect(lstatSync(join(folder, 'link.csv')).isSymbolicLink()).toBe(true);
    expect(statSync(join(folder, 'secret.csv')).mode & 0o777).toBe(0o600);
  }));

test.runIf(existsSync('/dev/full'))('output to a full disk is refused in one line', () =>
  inFolder(async (folder) => {
    expect(await shell('tauscope run fap --curve K-5 > /dev/full', folder)).toMatchObject({
      status: 2,
      stderr: 'tauscope: output: Cannot write it: the disk is full. Make room, or write elsewhere.\n',
    });
  }),
);

test.concurrent.each(['rtl fap', 'schedule fap'])('%s refuses an empty --out', (line) =>
  inFolder(async (folder) => {
    const { status, stderr } = await shell(`tauscope ${line} --out ""`, folder);
    expect([status, stderr, readdirSync(folder)]).toEqual([2, expect.stringContaining('It is empty'), []]);
  }),
);
