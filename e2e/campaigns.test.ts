// Campaigns of traces on the command line, and their files in NumPy and SciPy.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PYTHON } from '../scripts/lib/system.mjs';
import { type Crew, runCampaign, station } from '../web/shared/campaigns';
import { core, project } from './support/core';
import { CLI, execute, inFolder, ROOT, succeed } from './support/system';

const TOY = ['leakage', '--preset', 'toy-leaky'];

const tauscope = (options: string[], folder?: string) => execute([process.execPath, CLI, ...options], folder);

async function json(options: string[], folder?: string) {
  const { status, stdout, stderr } = await tauscope([...options, '--json'], folder);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

test.each(['key', 'point', 'nothing'])(
  "SciPy finds our t in the exported file, with the manual's script: %s",
  (vary) =>
    inFolder(async (folder) => {
      const { tvla } = await json(
        [...TOY, '--test', 'tvla', '--traces', '301', '--vary', vary, '--from', '7', '--out', 'traces.npz'],
        folder,
      );
      const script =
        readFileSync(join(ROOT, 'docs/side-channels.md'), 'utf8').match(/```python\n(.*?)```/s)?.[1] ?? '';
      expect(script.trim().split('\n')).toHaveLength(10);
      const [max, cycle] = (await succeed([PYTHON, '-c', script], folder)).split(' ').map(Number);
      expect(max).toBeCloseTo(tvla.max, 8);
      expect(cycle).toBe(tvla.cycle);
      expect(tvla.max > 5).toBe(vary !== 'nothing');
    }),
);

test("a file's inputs are those of its traces", () =>
  inFolder(async (folder) => {
    const hardened = ['leakage', '--preset', 'toy-hardened'];
    await json(
      [...hardened, '--test', 'cpa', '--traces', '5', '--noise', '0', '--out', 'traces.npz'],
      folder,
    );
    const script = `
import json, numpy
data = numpy.load("traces.npz")
inputs = [data[name][4].tobytes().hex() for name in ["scalar", "x", "y", "random"]]
print(json.dumps([*inputs, data["cycles"].tolist(), data["traces"][4].tolist()]))`;
    const [k, x, y, random, cycles, trace] = JSON.parse(await succeed([PYTHON, '-c', script], folder));
    await json(
      [...hardened, '-k', `0x${k}`, '--point', `${x},${y}`, '--random', `0x${random}`, '--out', 'one.csv'],
      folder,
    );
    const rows = readFileSync(join(folder, 'one.csv'), 'utf8').trim().split('\n').slice(1);
    expect(trace).toEqual(cycles.map((cycle: number) => Number(rows[cycle].split(',')[1])));
  }));

test('the JSON has what the contract names', async () => {
  const found = await json([...TOY, '--test', 'cpa', '--traces', '200', '--noise', '2.5', '--bits', '8']);
  expect(found).toMatchObject({ traces: 200, noise: 2.5, cpa: { right: 8, total: 8 } });
});

test('the count of threads changes no digit', async () => {
  const crew = (makers: number): Crew => ({
    lead: station(core.Bench),
    makers: Array.from({ length: makers }, () => station(core.Bench)),
  });
  const toy = project({ design: 'custom', curve: 'P-8' });
  const [one, five] = await Promise.all(
    [1, 5].map((makers) => runCampaign(crew(makers), toy, { traces: 99 }, () => {})),
  );
  expect(one.latest.traces).toBe(99);
  expect(five).toEqual(one);
});

test('random_i changes the words inside, but not the result or the cycles', async () => {
  const run = (command: string[], random: string) =>
    json([...command, '--preset', 'toy-hardened', '--random', random]);
  const [plain, hidden] = await Promise.all(['0', '0x2b7e151628aed2'].map((random) => run(['run'], random)));
  expect(hidden).toMatchObject({
    result: plain.result,
    cycles: plain.cycles,
    random: '2b7e151628aed2',
    randomWidth: 54,
  });
  const states = await Promise.all(['0', '77'].map((random) => run(['state', '--cycle', '900'], random)));
  expect(states[0].signals['frame.registers.mem[0]']).not.toEqual(
    states[1].signals['frame.registers.mem[0]'],
  );
});

test.each([
  [['run', '--preset', 'toy-leaky', '--random', '1'], 'no countermeasure'],
  [['run', '--preset', 'toy-hardened', '--random', `0x${'f'.repeat(20)}`], 'random_i has 54'],
  [[...TOY, '--traces', '9'], 'It needs a test'],
  [[...TOY, '--test', 'cpa', '--vary', 'key'], 'has no use for it'],
  [[...TOY, '--test', 'tvla', '--noise', '1,5'], 'not a number'],
  [[...TOY, '--test', 'tvla', '--unit', 'flux'], 'no unit'],
  [[...TOY, '--test', 'tvla', '--traces', '9000000', '--out', 'a.npz'], '64 million'],
  [['leakage', 'fap', '--test', 'cpa'], 'ladder in fixed time'],
])('%j is refused', (options, cause) =>
  inFolder(async (folder) => {
    const { status, stderr } = await tauscope(options, folder);
    expect(status).toBe(2);
    expect(stderr).toContain(cause);
  }),
);
