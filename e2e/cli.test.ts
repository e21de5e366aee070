// The built command line, as scripts use it.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, execute, inFolder, ROOT, startServer, succeed } from './support/system';

const command = (line: string) => [process.execPath, CLI, ...line.split(' ')];
const json = async (line: string, cwd?: string) => JSON.parse(await succeed(command(`${line} --json`), cwd));
const FROZEN = join(ROOT, 'wasm-core/project/tests/frozen');

test('run prints the result, the cycles and the digits', async () => {
  const run = await json('run fap --curve SECT163K1 --set digit=24 --set issue=blocking -k 3');
  expect(run).toMatchObject({
    design: 'fap',
    curve: 'K-163',
    config: { digit: 24, multipliers: 1, method: 'tnaf', issue: 'blocking' },
    result: {
      x: '02acfcfcc9a2af8e3f2828024f820033db20f69520',
      y: '05729c47f915badc7b4c17df14e5804109ffecdfe4',
    },
    digits: [-1, 0, 1, 0, 0, 1],
    figures: [{ origin: 'estimated' }, { origin: 'published', cycles: 6517 }],
  });
  expect(run.conversionCycles).toBeGreaterThan(0);
  const ladder = await json('run fap --curve B-163 -k 0');
  expect([ladder.result, ladder.conversionCycles, ladder.digits]).toEqual(['infinity', 0, undefined]);
  expect(await succeed(command('run fap --curve B-163 -k 0'))).toContain(
    `${ladder.cycles.toLocaleString('en-US')} (simulated)`,
  );
});

test('--reload loads further curves, and each job equals a run on that curve alone', async () => {
  const core = 'run folded --set capacity=233';
  const { reload, cycles, matchesReference } = await json(`${core} --reload sect233k1@45 --reload B-7`);
  const alone = [
    await json(`${core} --curve K-233 -k 45`),
    await json(`${core} --curve B-7 --set block=82 --set word=4`),
  ];
  expect(reload).toMatchObject(
    alone.map(({ curve, scalar, result, cycles }) => ({ curve, scalar, result, cycles })),
  );
  expect([matchesReference, reload[0].load, reload[0].start]).toEqual([true, cycles + 1, cycles + 7]);
  expect(await succeed(command('run --preset toy-reload'))).toMatch(
    /Then +B-7, loaded[\s\S]*Then +K-5, loaded/,
  );
});

test('a converter prints digits and no point; streamed jobs print their throughput', async () => {
  const run = await json('run converter --curve K-13 -k 2001 --set stages=2');
  expect(run).toMatchObject({
    cycles: 18,
    conversionCycles: 0,
    digits: [-1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, -1],
  });
  expect(run).not.toHaveProperty('result');
  const [alone, streamed] = [
    await json('run fap'),
    await json('run fap --set split=independent --set processors=2 --jobs 4'),
  ];
  expect(streamed).toMatchObject({ cycles: alone.cycles, result: alone.result, matchesReference: true });
  expect(streamed.facts[0].text).toMatch(/^4 jobs in/);
});

test('state and both traces tell the same story', () =>
  inFolder(async (folder) => {
    const { cycles } = await json('run fap --curve K-7');
    await succeed(command('trace fap --curve K-7 --format csv --out a/t.csv'), folder);
    const [header, ...rows] = readFileSync(join(folder, 'a/t.csv'), 'utf8')
      .trim()
      .split('\n')
      .map((row) => row.split(','));
    expect(rows).toHaveLength(cycles + 1);
    for (const cycle of [0, 40, cycles]) {
      const { signals } = await json(`state fap --curve K-7 --cycle ${cycle}`);
      const traced = Object.keys(signals).map((name) => rows[cycle][header.indexOf(name)].slice(2) || null);
      expect(Object.values(signals)).toEqual(traced);
      expect([signals.done_o, signals['fap[0].ram.mem[0]'] === null]).toEqual([
        cycle === cycles ? '1' : '0',
        cycle === 0,
      ]);
    }
    await succeed(command('trace fap --curve K-7 --format vcd --out t.vcd'), folder);
    expect(readFileSync(join(folder, 't.vcd'), 'utf8')).toMatch(
      new RegExp(`\\$scope module mul\\[0\\].*#${10 * cycles}\n`, 's'),
    );
  }));

test('a project file and its link give the same run, and options override them', async () => {
  const [file, link] = [
    join(FROZEN, 'v1.tauscope.json'),
    readFileSync(join(FROZEN, 'v1.link'), 'utf8').trim(),
  ];
  const fromFile = await json('state fap --project v1.tauscope.json', FROZEN);
  expect(fromFile.cycle).toBe(JSON.parse(readFileSync(file, 'utf8')).cursor);
  expect(await json(`state --project ${link}`)).toEqual(fromFile);
  expect((await json(`run fap --project ${link} --set digit=5`)).config).toMatchObject({
    digit: 5,
    issue: 'blocking',
  });
});

/** Scripts hold these, so an id that has been published stays. */
const LASTING_IDS = `
  k233-converter k233-converter-2 k283-converter-3 k233-double-lazy toy-converter toy-long-tnaf
  b163-pipeline b163-pipeline-lut4 b163-no-forwarding b163-pipeline-1 b163-pipeline-8 b233-ecdh-pipeline
  toy-pipeline k163-table-iv k163-overlapped k163-paper b163-paper b163-multipliers-4 k163-processors-4
  b163-processors-4 k163-jobs k163-bottleneck k233-ecdh-small k233-ecdh-fast b283-ecdh-small
  b283-ecdh-fast toy-tnaf toy-ladder toy-processors toy-doubling b163-folded k163-folded k233-folded-asic
  b571-folded-asic folded-product folded-conversion folded-dense toy-folded folded-reload toy-reload p256-occupancy
  p224-validating p192-leaking p192-balanced toy-carry-free p256-carry-free`;

test('every preset has an id of its own, which lasts', async () => {
  const { presets } = await json('presets');
  const ids = presets.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  for (const id of ids) expect(id).toMatch(/^[a-z\d]+(-[a-z\d]+)*$/);
  expect(ids).toEqual(expect.arrayContaining(LASTING_IDS.trim().split(/\s+/)));
  expect(presets).toContainEqual({
    id: 'b163-paper',
    title: 'B-163 as in the paper',
    design: 'fap',
    curve: 'B-163',
    parameters: { issue: 'blocking' },
  });
});

test('a preset names the design, and other options override it', async () => {
  expect(await json('run --preset toy-ladder')).toEqual(
    await json('run fap --curve B-7 --set multipliers=2 -k 45'),
  );
  expect(await json('run fap --preset TOY-LADDER --curve B-11 --set digit=2 -k 9')).toEqual(
    await json('run fap --curve B-11 --set multipliers=2 --set digit=2 -k 9'),
  );
  const { points } = await json('sweep --preset toy-pipeline --vary stages=2');
  expect(points).toMatchObject([{ design: 'ecm', curve: 'B-7' }]);
});

test('curves lists each curve with the designs that run on it', async () => {
  const { curves } = await json('curves');
  const named = (wanted: string) => curves.find(({ name }) => name === wanted);
  expect(named('K-163')).toMatchObject({
    sec: 'sect163k1',
    bits: 163,
    designs: expect.arrayContaining(['fap']),
  });
  expect(named('P-256')).toMatchObject({ bits: 256, designs: expect.not.arrayContaining(['fap']) });
});

test("rtl writes the same files to a folder and a zip, and its README's command writes them again", () =>
  inFolder(async (folder) => {
    const options = 'rtl fap --curve B-11 --set multipliers=2 -k 77 --point 3,7 --out';
    await succeed(command(`${options} plain`), folder);
    await succeed(command(`${options} core.zip`), folder);
    await succeed(['unzip', '-q', 'core.zip', '-d', 'zipped'], folder);
    const again = readFileSync(join(folder, 'plain/README.md'), 'utf8').match(/tauscope (rtl .*)/)?.[1];
    await succeed(command(again ?? ''), folder);
    for (const other of ['zipped', 'DIR'])
      await succeed(['git', 'diff', '--no-index', '--exit-code', 'plain', other], folder);
    const manifest = JSON.parse(readFileSync(join(folder, 'plain/bundle.json'), 'utf8'));
    expect(manifest).toMatchObject({
      version: 1,
      design: 'fap',
      curve: 'B-11',
      top: 'tauscope_core',
      width: 11,
      basis: 'normal',
    });
  }));

test('rtl and trace leave existing files alone without --force', () =>
  inFolder(async (folder) => {
    writeFileSync(join(folder, 'Makefile'), 'mine');
    for (const line of ['rtl fap --curve K-5 --out .', 'trace fap --curve K-5 --format csv --out Makefile']) {
      expect(await execute(command(line), folder)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('--force'),
      });
    }
    expect([readFileSync(join(folder, 'Makefile'), 'utf8'), existsSync(join(folder, 'README.md'))]).toEqual([
      'mine',
      false,
    ]);
    await succeed(command('rtl fap --curve K-5 --out . --force'), folder);
    expect(readFileSync(join(folder, 'Makefile'), 'utf8')).toContain('make test');
  }));

test('verify ends with 1 when a case fails', () =>
  inFolder(async (folder) => {
    writeFileSync(join(folder, 'a.rsp'), '[B-7]\nd = 1\nQx = 3\nQy = 54\n\nd = 2\nQx = 3\nQy = 54\n');
    const { status, stdout } = await execute(command('verify fap a.rsp --json'), folder);
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { passed: 1, failed: 1, skipped: 0 }]);
  }));

test.concurrent.each([
  ['run fap -k -5', 'scalar: It is negative'],
  ['run fap --curve K-7 -k 128', 'scalar: .* wider'],
  ['run fap --point 0,1', 'point: .* outside the subgroup'],
  ['run fap --point 1,2', 'point: It is not on the curve'],
  ['run fap --set digit=0', 'digit: 0 is out of range. Give a whole number from 1 to 163'],
  ['run fap --set digits=3', 'parameters: .* no parameter "digits"'],
  ['run fap --set digit', 'set: "digit" has no value'],
  ['run fap --curve B-163 --set method=tnaf', 'method: .* Koblitz'],
  ['run fap --curve P-256', 'curve: The design fap runs only on the binary curves'],
  ['run converter --curve B-163', 'curve: B-163 is not a Koblitz curve'],
  ['run converter --point G', 'point: .* takes no point'],
  ['run fap --set split=independent --jobs 65', 'jobs: 65 is out of range'],
  ['rtl fap --prefix $(x) --out unused', 'prefix: .* is not an identifier'],
  ['run', 'design: None was given'],
  ['run --preset nothing', 'preset: There is no preset'],
  ['run ecm --preset toy-ladder', 'preset: It is for the design fap, not ecm'],
  ['sweep fap --vary digit=1 --mhz 0', 'mhz: .* from 1 to'],
  ['run fap --curve sect113r1', 'curve: .* does not have the curve sect113r1.* the design folded'],
  ['run fap --reload K-7', 'reload: This design has its curve built in.* the design folded'],
  ['run folded --reload K-233', 'reload: K-233 has m = 233, above the capacity of 163'],
  ['run folded --reload K-7 --reload K-5@32', 'reload: The scalar of load 2'],
  ['run nothing', 'design: There is no design'],
  ['run fap --project missing.json', 'project: Cannot read missing.json'],
  ['run fap --project #v1.AAAA', 'link: It is damaged'],
  ['state fap --cycle 99999', 'cycle: .* from 0 to'],
  ['state fap', 'cycle: None was given'],
  ['trace fap --format fst --out x', '.*vcd, csv'],
  ['run fap --fast', 'unknown option'],
  ['rnu', 'unknown command'],
  ['serve --port 70000', 'port: '],
])('%s is refused in one line', async (line, message) => {
  expect(await execute(command(line))).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`^tauscope: ${message}.*\n$`)),
  });
});

test('serve answers with the app alone, and names a port that is taken', async () => {
  const { url, stop } = await startServer();
  try {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(url)).text()).toContain('<title>Tauscope</title>');
    expect((await fetch(`${url}package.json`)).status).toBe(404);
    expect(await execute(command(`serve --port ${new URL(url).port}`))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('in use'),
    });
  } finally {
    stop();
  }
});
