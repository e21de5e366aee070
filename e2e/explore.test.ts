// The commands that explore, and edited hardware on the command line.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { IS_FULL } from './support/full';
import { CLI, execute, inFolder, ROOT, succeed } from './support/system';

const tauscope = (line: string, folder = ROOT) =>
  execute([process.execPath, CLI, ...line.split(' ')], folder);
const json = async (line: string, folder = ROOT) =>
  JSON.parse(await succeed([process.execPath, CLI, ...line.split(' '), '--json'], folder));

test('a schedule goes out as a file, is edited, and comes back as the program', () =>
  inFolder(async (folder) => {
    const path = join(folder, 'step.txt');
    expect(await json('schedule ecm --optimize --out step.txt', folder)).toMatchObject({
      routine: 'ecm.step',
      cycles: 8,
      bound: 8,
      proven: true,
    });
    const [text, { cycles, result }] = [readFileSync(path, 'utf8'), await json('run ecm')];
    writeFileSync(path, text.replace(/5( +multiplier +e6)/, '6$1').replaceAll('\n', '\r\n'));
    const slower = await json('run ecm --schedule step.txt', folder);
    expect(slower).toMatchObject({ result, cycles: cycles + 163, remarks: [{ warning: false }] });
    expect(slower.synthesized).toBeUndefined();

    writeFileSync(path, text.replace(/4( +multiplier +e5)/, '3$1'));
    expect(await tauscope('schedule ecm --schedule step.txt', folder)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('reads Xi before it is written'),
    });
    expect(await tauscope('rtl ecm --schedule step.txt --out core', folder)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('schedule: Ladder step:'),
    });
  }));

test('a formula file replaces the built-in set', async () => {
  const [standard, lambda] = [
    await json('run fap'),
    await json('run fap --formula wasm-core/program/src/sets/shipped/lambda.formula'),
  ];
  expect(lambda.result).toEqual(standard.result);
  expect(lambda.cycles).not.toBe(standard.cycles);
});

test.runIf(IS_FULL)(
  'a sweep marks its front, and its table holds the command that makes it again',
  async () => {
    const line = 'sweep fap --curve B-163 --vary digit=11,15,16 --vary multipliers=1..1';
    const { points } = await json(line);
    expect(points[0]).toMatchObject({ name: 'digit=11 multipliers=1', mean: 17_319, spread: 0, front: true });
    // A digit of 16 is no faster than one of 15.
    expect(points.map(({ front }) => front)).toEqual([true, true, false]);
    const { stdout } = await tauscope(`${line} --format csv`);
    const again = stdout.match(/tauscope (sweep .*)/)?.[1].replaceAll("'", '') ?? '';
    expect((await tauscope(again)).stdout).toBe(stdout);
  },
);

test('a question has an answer, or ends with status 1', async () => {
  const { answer, points } = await json('sweep --curve K-11 --max-luts 700 --fixed-time');
  const fitting = points.filter(
    ({ fixedTime, fixedBase, area }) => fixedTime && !fixedBase && area.luts <= 700,
  );
  expect(answer.microseconds).toBe(Math.min(...fitting.map(({ microseconds }) => microseconds)));
  expect(await tauscope('sweep --curve B-7 --max-cycles 3')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('There is no core'),
  });
});

test('papers sets three figures side by side', async () => {
  const [{ tables, corrections }] = (await json('papers ecm')).papers;
  expect(tables[0].rows[12]).toEqual({
    label: 'L = 4, ladder',
    published: 1304,
    formula: 1304,
    ours: { value: 1304, origin: 'simulated' },
  });
  expect(corrections.length).toBeGreaterThan(0);
});

test.each([
  ['schedule converter', 'design: This design has no schedule to edit.'],
  ['schedule fap --routine step', 'routine: This hardware has no routine "step".'],
  ['run ecm --formula README.md', 'formula: The design ecm has no formulas'],
  ['run fap --formula LICENSE', 'formula, line '],
  ['run fap --schedule LICENSE', 'schedule, line 1, column 1:'],
  ['sweep fap', 'vary: Nothing is varied.'],
  ['sweep fap --vary digit=900', 'vary: No point can be built. digit: 900 is out of range.'],
  ['sweep fap --vary digit=1 --scalars 0', 'scalars: 0 is out of range.'],
  ['sweep fap --vary digit=1 --plot area', 'plot: "area" is not two quantities.'],
  ['papers nothing', 'design: There is no design'],
])('%s is refused', async (line, message) => {
  expect(await tauscope(line)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
