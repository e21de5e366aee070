// Input as people paste and save it gives the same result as the clean form, on the command line.

import { generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { core, project } from './support/core';
import { CLI, execute, inFolder, succeed } from './support/system';

const command = (...words: string[]) => [process.execPath, CLI, ...words];
const run = async (folder: string, ...words: string[]) =>
  JSON.parse(await succeed(command('run', ...words, '--json'), folder));

function keys(namedCurve: string, paramEncoding: 'named' | 'explicit' = 'named') {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve, paramEncoding });
  const der = publicKey.export({ type: 'spki', format: 'der' });
  return {
    sec1: String(privateKey.export({ type: 'sec1', format: 'pem' })),
    pkcs8: String(privateKey.export({ type: 'pkcs8', format: 'pem' })),
    spki: String(publicKey.export({ type: 'spki', format: 'pem' })),
    locked: String(
      privateKey.export({ type: 'pkcs8', format: 'pem', cipher: 'aes-128-cbc', passphrase: 'secret' }),
    ),
    hex: der.toString('hex'),
  };
}

test("OpenSSL's keys give their curve, scalar and point, on every curve", () => {
  for (const { name, sec = '' } of core.catalog().curves.filter(({ sec }) => sec)) {
    const { sec1, pkcs8, spki, hex } = keys(sec.replace(/secp(192|256)r1/, 'prime$1v1'));
    const key = core.readKey('key', sec1);
    expect([key.curve, key.point && hex.endsWith(key.point)]).toEqual([name, true]);
    expect([core.readKey('key', pkcs8), core.readKey('key', spki)]).toEqual([
      key,
      { ...key, scalar: undefined },
    ]);
    for (const text of [
      sec1.replaceAll('\n', ''),
      `-----BEGIN EC PARAMETERS-----\nBggq\n-----END EC PARAMETERS-----\n${sec1.replaceAll('\n', ' \r\n ')}`,
    ])
      expect(core.readKey('key', text)).toEqual(key);
  }
});

test('two parties come to the same point from their key files', () =>
  inFolder(async (folder) => {
    const [alice, bob] = [keys('sect233r1'), keys('sect233r1')];
    writeFileSync(join(folder, 'alice.pem'), Buffer.from(`\ufeff${alice.pkcs8}`, 'utf16le'));
    writeFileSync(join(folder, 'bob.pub'), bob.spki);
    const { curve, result } = await run(folder, 'ecm', '--key', 'alice.pem');
    expect([curve, alice.hex.endsWith(`04${result.x}${result.y}`)]).toEqual(['B-233', true]);
    const shared = await run(folder, 'ecm', '-k', 'alice.pem', '--point', 'bob.pub');
    expect(
      (await run(folder, 'ecm', '--curve', 'sect233r1', '-k', bob.sec1, '--point', alice.spki)).result,
    ).toEqual(shared.result);
  }));

test.concurrent.each([
  ['encrypted', ['--key', keys('sect163k1').locked]],
  ['not one of Tauscope', ['--key', keys('secp384r1').sec1]],
  ['does not name its curve', ['--key', keys('sect163k1', 'explicit').sec1]],
  [
    'no key of a Weierstrass curve',
    ['--key', String(generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }))],
  ],
  ['damaged', ['--key', keys('sect163k1').sec1.replace(/\n.{8}/, '\n')]],
  ['public key, which has no scalar', ['-k', keys('sect163k1').spki]],
  ['is for K-163, not for B-163', ['--curve', 'B-163', '--key', keys('sect163k1').sec1]],
  ['only on the binary curves', ['--key', keys('prime256v1').sec1]],
])('a key is refused: %s', async (cause, words) => {
  const { status, stderr } = await execute(command('run', 'fap', ...words));
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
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
