// A job that the watchdog of rsd ends is an error at the ports, on the bus, in the driver and on the command line.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sabotage, writeBundle } from '../support/bundle';
import { type Case, complete } from '../support/core';
import { drive } from '../support/driver';
import { CLI, execute, inFolder, succeed } from '../support/system';

/** It spins if k is even, and otherwise gives P. */
const PROGRAM = 'INI\nLSB\nWPA\nCMP key, 1\nspin: JMP spin\nFIN';

const job = (scalar: string): Case => ({
  design: 'rsd',
  curve: 'P-8',
  parameters: { watchdog: true, validate: true },
  scalars: [scalar],
  edits: { programs: { rsd: PROGRAM } },
});

test.concurrent("the bundle's testbenches demand the error, and fail without the watchdog", () =>
  inFolder(async (folder) => {
    writeBundle(complete(job('2')), folder);
    const log = await succeed(['make', 'test'], folder);
    expect(log).toContain('the watchdog raises error_o');
    expect(log).toContain('the watchdog sets ERROR');
    expect(log.match(/^PASS/gm)).toHaveLength(2);

    sabotage(folder, 'rtl/tauscope_rsd_watchdog.v', 'expired_o = fetch_i', "expired_o = 1'b0");
    const { stdout } = await execute(['make', 'test'], folder);
    expect(stdout).toContain('FAIL: no done_o');
  }));

test.concurrent('the driver reports it, and the next job is right', async () => {
  const results = await drive(job('1'), ['public 02', 'public 01']);
  expect(results.map(({ status }) => status)).toEqual(['refused', 'ok']);
  expect(results[1].output).toBe('040140');
});

test.concurrent('the command line says why there is no point', () =>
  inFolder(async (folder) => {
    writeFileSync(join(folder, 'spin.asm'), PROGRAM);
    const options = '--curve P-8 --set watchdog=true --program spin.asm -k 2'.split(' ');
    const { status, stdout } = await execute(['node', CLI, 'run', 'rsd', ...options], folder);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^Error +The core raised error_o: the watchdog has ended the program\.$/m);
    expect(stdout).not.toMatch(/kP\.x|τNAF/);
  }));
