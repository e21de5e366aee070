// Input as people paste and save it gives the same result as the clean form, on the command line.

import { createECDH } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { complete, core, order, project, refused } from './support/core';
import { CLI, execute, inFolder, succeed } from './support/system';

const command = (...words: string[]) => [process.execPath, CLI, ...words];
const run = async (...words: string[]) => JSON.parse(await succeed(command('run', ...words, '--json')));

test('every field reads a number in the same way', async () => {
  const own = await run('folded', '--curve', 'f=x^16+x^5+x^3+x+1 a=0b11 b=1', '-k', '2');
  expect(own.result.x).toBe('6ab0');
  const { scalar, config } = await run(
    'converter',
    '--curve',
    'K-17',
    '-k',
    '100 000',
    '--set',
    'stages=0b10',
  );
  expect([Number.parseInt(scalar, 16), config.stages]).toEqual([100_000, 2]);
  const state = await succeed(command('state', 'folded', '--curve', 'K-11', '--cycle', '1,000', '--json'));
  expect(JSON.parse(state).cycle).toBe(1000);
});

test('a number without quotes in a project keeps all its digits', () => {
  const scalarOf = (written: string) =>
    core.readProject(JSON.stringify(project({ curve: 'K-163', scalars: ['k'] })).replace('"k"', written))
      .scalar;
  for (const digits of ['1234', '123456789012345678901234567890']) expect(scalarOf(digits)).toBe(digits);
  expect(refused(() => scalarOf('1e5'))).toMatch(/wrong kind: "1e5" is neither a text nor a whole number/);
});

test('the library takes a BigInt, and refuses what is not of its type', () => {
  const toy = project({ curve: 'K-7' });
  const wide = complete({ curve: 'K-163', scalars: [2n ** 100n + 1n, 5n], parameters: { digit: 41n } });
  expect(wide.summary()).toMatchObject({
    scalar: '1'.padStart(17, '0') + '1'.padStart(25, '0'),
    config: { digit: 41 },
  });
  expect(core.sample(toy, 2n)).toBe(core.sample(toy, 2));
  const circular = { ...toy, view: {} };
  circular.view = circular;
  for (const [action, message] of [
    [() => core.sample(toy, -1), /^count: It is not a count/],
    [() => core.sample(toy, Number.NaN), /^count: It is not a count/],
    [() => core.sample(toy, 1e12), /^count: It is too many/],
    [() => wide.state(-1), /^cycle: It is not a count/],
    [() => new core.Session({ ...toy, scalar: 2 ** 60 }), /^scalar: .* lost digits/],
    [() => new core.Session({ ...toy, scalar: -5n }), /^scalar: It is negative/],
    [() => new core.Session(undefined), /^argument: It is missing/],
    [() => new core.Session(circular), /^argument: .* not plain data/],
    [() => core.newProject(undefined), /^design: It is not a string/],
    [() => core.readKey('key', 5), /^key: It is neither/],
  ])
    expect(refused(action)).toMatch(message);
});

test('an axis has each value once, however often it is listed', () => {
  const names = (digit: string) =>
    core
      .candidates({ ...project({ curve: 'K-7' }), explore: { axes: { digit } } })
      .variants.map(({ name }) => name);
  expect(names('5, 2..3, 0x3, 1..6')).toEqual([5, 2, 3, 1, 4, 6].map((digit) => `digit=${digit}`));
  expect(names('1..5000,'.repeat(1000))).toHaveLength(7);
});

test('an option that names a second axis or schedule file drops nothing', () =>
  inFolder(async (folder) => {
    const line = (text: string) => succeed(command(...text.split(' ')), folder);
    const { points } = JSON.parse(await line('sweep fap --curve K-5 --vary digit=1 --vary digit=2 --json'));
    expect(points.map(({ name }) => name)).toEqual(['digit=1', 'digit=2']);
    for (const name of ['add', 'double'])
      await line(`schedule fap --curve K-5 --routine ${name} --out ${name}`);
    const { remarks } = JSON.parse(await line('run fap --curve K-5 --schedule add --schedule double --json'));
    expect(remarks).toHaveLength(2);
  }));

test('a formula that breaks the group law is not scheduled', () =>
  inFolder(async (folder) => {
    writeFileSync(join(folder, 'wrong'), 'X3 = X1 + X2 Z1\nY3 = Y1 Y2\nZ3 = Z1^2');
    const outcome = await execute(
      command(...'schedule fap --curve K-7 --formula wrong --optimize'.split(' ')),
      folder,
    );
    expect(outcome).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('breaks the group law'),
    });
  }));

/** A case of NIST's ECC CDH file. OpenSSL leaves the cofactor out, so its key is multiplied by that first. */
function exchange(name: string, curve: string, cofactor: bigint) {
  const [own, peer, scaled] = [createECDH(curve), createECDH(curve), createECDH(curve)];
  const halves = (point: string) => [point.slice(2, point.length / 2 + 1), point.slice(point.length / 2 + 1)];
  const [[x, y], [peerX, peerY]] = [own, peer].map((party) => halves(party.generateKeys('hex')));
  const d = own.getPrivateKey('hex');
  scaled.setPrivateKey(((BigInt(`0x${d}`) * cofactor) % order(name)).toString(16).padStart(64, '0'), 'hex');
  const z = scaled.computeSecret(peer.getPublicKey()).toString('hex');
  return `[${name}]\n\nCOUNT = 0\nQCAVSx = ${peerX}\nQCAVSy = ${peerY}\ndIUT = ${d}\nQIUTx = ${x}\nQIUTy = ${y}\nZIUT = ${z}\n`;
}

test('a CDH case passes with the cofactor, and fails without it', () => {
  const right = exchange('B-163', 'sect163r2', 2n) + exchange('K-233', 'sect233k1', 4n);
  expect(core.verify('ecm', {}, '[K-571]\n'.repeat(1000) + right)).toEqual({
    passed: 2,
    failed: 0,
    skipped: 0,
    notes: [],
  });
  expect(core.verify('ecm', {}, exchange('B-163', 'sect163r2', 1n)).notes).toEqual([
    "Failed, line 4: The x of the machine's h·d·Q is not Z.",
  ]);
});

test('verify fails if it skips every case', () =>
  inFolder(async (folder) => {
    writeFileSync(join(folder, 'a.rsp'), '[K-7]\nd = 1\nQx = 65\nQy = 59\n');
    const { status, stdout, stderr } = await execute(command('verify', 'rsd', 'a.rsp', '--json'), folder);
    expect([status, JSON.parse(stdout).skipped, stderr]).toEqual([
      2,
      1,
      expect.stringContaining('No case was run'),
    ]);
  }));

test('a run that has thinned its checkpoints is in the same state in each cycle', () => {
  const job = { design: 'folded', curve: 'B-163', parameters: { block: 4, word: 1 } };
  const early = new core.Session(project(job));
  early.compute(8_000_000);
  const whole = complete(job);
  expect(whole.cycles()).toBeGreaterThan(8192 * 1024);
  for (const cycle of [1023, 1024, 2049, 7_999_999])
    expect(whole.state(cycle).signals).toEqual(early.state(cycle).signals);
});

const SAVED: Record<string, (text: string) => Buffer> = {
  'by Notepad': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'by PowerShell': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'as UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'with stray spaces and blank lines': (text) =>
    Buffer.from(`\n\n${text.replaceAll('\n', ' \t\n\n  ').trimEnd()}`),
  'from a PDF': (text) =>
    Buffer.from(
      text
        .replaceAll('*', ' · ')
        .replaceAll('^2', '²')
        .replace(/ (?=[=+])/g, '\u00a0'),
    ),
};
const ladder = project({ curve: 'B-11', parameters: { multipliers: 2 } });
const FILES = [
  ['run fap --curve B-11 --formula', core.gallery(ladder).sets[1][1]],
  ['run fap --curve B-11 --set multipliers=2 --schedule', core.board(ladder).listing],
  ['run rsd --curve P-16 --program', core.gallery(core.newProject('rsd')).programs[2][1]],
  ['run fap --project', core.writeProject(ladder)],
  ['verify ecm', '# A comment\n[K-7]\n\nd = 1\nQx = 65\nQy = 59\n'],
];

test.concurrent.each(FILES)('%s reads its file however it was saved', (line, text) =>
  inFolder(async (folder) => {
    const result = (content: Buffer | string) => {
      writeFileSync(join(folder, 'file'), content);
      return succeed(command(...line.split(' '), 'file', '--json'), folder);
    };
    const clean = await result(text);
    for (const [how, save] of Object.entries(SAVED)) expect(await result(save(text)), how).toBe(clean);
  }),
);

test('UTF-16 without a byte-order mark is refused, with the way to mend it', () =>
  inFolder(async (folder) => {
    writeFileSync(join(folder, 'file'), Buffer.from(core.writeProject(ladder), 'utf16le'));
    const { status, stderr } = await execute(command('run', 'fap', '--project', 'file'), folder);
    expect([status, stderr]).toEqual([2, expect.stringContaining('Save it as UTF-8.')]);
  }));
