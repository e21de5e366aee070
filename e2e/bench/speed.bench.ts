// `npm run bench`: the speed of the WASM model, as ratios within one run. docs/figures.md has the method.

import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeBundle } from '../support/bundle';
import { type Case, complete, core, memory, presets, project, title } from '../support/core';
import { inFolder, ROOT, succeed } from '../support/system';

/** Each design runs as many jobs as fill these cycles, which gives a time that can be measured. */
const CYCLES = 200_000;
const LEAST_ROUNDS = 5;
/** A race outlasts a busy spell of the computer, so that each side meets a calm moment. */
const LEAST_MS = 15_000;

function milliseconds(action: () => void) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

// First, since a WASM memory never shrinks.
test('the most memory that a preset needs', () => {
  for (const preset of presets) {
    const session = complete(preset);
    session.report();
    session.free();
  }
  console.log(`memory: ${Math.ceil(memory.buffer.byteLength / 1e6)} MB`);
  expect(memory.buffer.byteLength).toBeLessThan(256e6);
});

async function verilate(folder: string, job: Case, scalars: string[], multiplies: boolean) {
  const session = complete(job);
  const [{ values }] = JSON.parse(Buffer.from(session.frames(new Uint32Array([0]))).toString());
  const port = (name: string) =>
    values[session.report().signals.findIndex((signal) => signal.name === name)] ?? '0';
  const options = [
    '-O3',
    '--x-assign',
    'fast',
    '--x-initial',
    '0',
    '-MAKEFLAGS',
    'OPT_FAST=-O3 OPT_GLOBAL=-O3',
    ...(multiplies ? ['-CFLAGS', '-DPOINT'] : []),
  ];
  const files = [...writeBundle(session, folder), join(ROOT, 'e2e/bench/harness.cpp')];
  await succeed(
    [
      'verilator',
      '--cc',
      '--exe',
      '--build',
      '-j',
      '2',
      '--prefix',
      'Vcore',
      '--top-module',
      'tauscope_core',
      ...options,
      ...files,
    ],
    folder,
  );
  writeFileSync(
    join(folder, 'jobs'),
    scalars.map((k) => `${k.slice(2)} ${port('x_i')} ${port('y_i')}\n`).join(''),
  );
}

async function runVerilated(folder: string) {
  const printed = await succeed(['sh', '-c', 'obj_dir/Vcore < jobs'], folder);
  const [cycles, seconds] = printed.split(' ').map(Number);
  return { cycles, time: 1000 * seconds };
}

function runModel(job: Case, scalars: string[]) {
  const session = new core.Session(project({ ...job, scalars }), scalars.slice(1));
  const time = milliseconds(() => {
    while (!session.compute(100_000));
  });
  const cycles = session.cycles();
  session.free();
  return { cycles, time };
}

/** The best time a cycle of each, in ns. They take turns, so that a busy moment of the computer slows them alike. */
function race(job: Case, scalars: string[], multiplies: boolean) {
  return inFolder(async (folder) => {
    await verilate(folder, job, scalars, multiplies);
    const best = { verilator: Infinity, model: Infinity };
    const end = performance.now() + LEAST_MS;
    for (let round = 0; round < LEAST_ROUNDS || performance.now() < end; round++) {
      const verilator = await runVerilated(folder);
      const model = runModel(job, scalars);
      expect(model.cycles).toBe(verilator.cycles);
      best.verilator = Math.min(best.verilator, (1e6 * verilator.time) / verilator.cycles);
      best.model = Math.min(best.model, (1e6 * model.time) / model.cycles);
    }
    return best;
  });
}

for (const { about } of core.catalog().designs) {
  test(`${about.name}: the model against Verilator`, async () => {
    const job = { design: about.name, curve: about.curve };
    const order = BigInt(`0x${core.form(project(job)).order}`);
    const seeded = (index: number) =>
      BigInt(`0x${createHash('sha512').update(String(index)).digest('hex')}`) % order;
    const jobs = Math.ceil(CYCLES / complete(job).cycles());
    const scalars = Array.from({ length: jobs }, (_, index) => `0x${seeded(index).toString(16)}`);
    const { verilator, model } = await race(job, scalars, about.multiplies);
    const ratio = verilator / model;
    console.log(
      `${about.name}: ${ratio.toFixed(1)} times as fast; ${Math.round(model)} against ${Math.round(verilator)} ns a cycle`,
    );
    expect(ratio).toBeGreaterThanOrEqual(about.multiplies ? 10 : 3);
  });
}

/** The median and the worst time for a frame at 200 places, each the best of three. */
function seeks(sessions: core.Session[]) {
  const times = sessions.map((): number[] => []);
  // The sessions take turns, so that a busy moment of the computer slows them alike.
  for (let place = 0; place < 200; place++) {
    for (const [index, session] of sessions.entries()) {
      const cycle = new Uint32Array([Math.floor(((place * 0.618034) % 1) * session.cycles())]);
      const seek = () => milliseconds(() => JSON.parse(Buffer.from(session.frames(cycle)).toString()));
      times[index].push(Math.min(seek(), seek(), seek()));
    }
  }
  for (const own of times) own.sort((a, b) => a - b);
  return times.map((sorted) => ({ median: sorted[100], worst: sorted[199] }));
}

test('a seek fits a display frame, and costs no more in a run ten times longer', () => {
  const jobs: Case[] = [
    ...core.catalog().designs.map(({ about }) => ({ design: about.name, curve: about.curve })),
    ...presets.filter(({ curve }) => curve === 'B-571'),
  ];
  const rows = jobs.map((job) => {
    // A run of less than one checkpoint's interval is repeated first, so that both replay as much.
    const repeats = Math.ceil(8000 / complete(job).cycles());
    const { defaultScalar } = core.form(project(job));
    const sessions = [repeats, 10 * repeats].map((count) =>
      complete({ ...job, scalars: Array(count).fill(defaultScalar) }),
    );
    const [short, long] = seeks(sessions);
    for (const session of sessions) session.free();
    return {
      run: title(job),
      median: short.median,
      worst: Math.max(short.worst, long.worst),
      ratio: long.median / short.median,
    };
  });
  console.table(rows);
  expect(rows.filter(({ worst, ratio }) => worst > 1000 / 60 || ratio > 1.25)).toEqual([]);
});
