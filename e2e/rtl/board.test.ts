// The host program, on the Verilated top of a board, against the openssl command.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeBundle } from '../support/bundle';
import { complete } from '../support/core';
import { execute, succeed } from '../support/system';

const parent = mkdtempSync(join(tmpdir(), 'tauscope-'));
const folder = join(parent, 'my core');
let board: ChildProcess | undefined;
let port = '';

const host = (words: string) => execute(['build/host', port, ...words.split(' ')], folder);
const openssl = (words: string) => succeed(['openssl', ...words.split(' ')], folder);
const content = (name: string) => readFileSync(join(folder, name), 'hex');
const SILENT = { status: 0, stdout: '', stderr: '' };

beforeAll(async () => {
  mkdirSync(folder);
  writeBundle(complete({ curve: 'B-163', parameters: { digit: 4 }, prefix: 'acme' }), folder);
  await succeed(['make', 'host', 'simulated-board', 'CFLAGS=-Werror'], folder);
  const child = spawn(join(folder, 'build/simulated-board'), { stdio: ['ignore', 'pipe', 'inherit'] });
  board = child;
  port = String((await once(child.stdout, 'data'))[0]).trim();

  // This command writes the curve's parameters in front of the key.
  await openssl('ecparam -name sect163r2 -genkey -out theirs.pem');
  await openssl('pkey -in theirs.pem -pubout -out theirs.pub');
  writeFileSync(join(folder, 'message'), 'A message');
}, 600_000);

afterAll(() => {
  board?.kill();
  rmSync(parent, { recursive: true, force: true });
});

test('the bridge reads and writes, reports a refusal, and gets over a broken command', async () => {
  const line = await open(port, 'r+');
  const ask = async (command: string) => {
    await line.write(command);
    let answer = '';
    while (!/[\n!]$/.test(answer)) answer += (await line.read(Buffer.alloc(1))).buffer;
    return answer;
  };
  expect(await ask('000r')).toBe('54415553\n');
  expect(await ask('18012\r\n180 DEADbeef w')).toBe('\n');
  expect(await ask('180r')).toBe('deadbeef\n');
  expect(await ask('580r')).toBe('00000000!');
  expect(await ask('01000000000w')).toBe('!');
  await line.close();
});

test('it makes a key that OpenSSL finds sound, and the same public key', async () => {
  expect(await host('generate ours.pem')).toEqual(SILENT);
  expect(statSync(join(folder, 'ours.pem')).mode & 0o077).toBe(0);
  expect(await openssl('pkey -in ours.pem -check -noout')).toContain('Key is valid');
  expect(await host('public theirs.pem again.pub')).toEqual(SILENT);
  expect(content('again.pub')).toBe(content('theirs.pub'));
});

test('both kinds of ECDH agree with OpenSSL, from DER, a compressed point and a certificate', async () => {
  await openssl('genpkey -algorithm EC -pkeyopt ec_paramgen_curve:B-163 -outform DER -out mine.der');
  await openssl('ec -in theirs.pem -pubout -conv_form compressed -out compressed.pub');
  await openssl('req -x509 -key theirs.pem -subj /CN=peer -out theirs.crt');
  const kinds = [
    ['ecdh', 'compressed.pub', 0],
    ['ecdh-cofactor', 'theirs.crt', 1],
  ];
  for (const [command, peer, mode] of kinds) {
    expect(await host(`${command} mine.der ${peer} ours.${mode}`)).toEqual(SILENT);
    await openssl(
      `pkeyutl -derive -inkey mine.der -peerkey theirs.pub -pkeyopt ecdh_cofactor_mode:${mode} -out theirs.${mode}`,
    );
    expect(content(`ours.${mode}`)).toBe(content(`theirs.${mode}`));
  }
  expect(content('ours.0')).not.toBe(content('ours.1'));
});

test("OpenSSL accepts its signature, and it accepts OpenSSL's on that message only", async () => {
  expect(await host('sign theirs.pem message ours.sig')).toEqual(SILENT);
  expect(await openssl('dgst -sha256 -verify theirs.pub -signature ours.sig message')).toContain(
    'Verified OK',
  );
  await openssl('dgst -sha1 -sign theirs.pem -out theirs.sig message');
  expect((await host('verify theirs.pub message theirs.sig sha1')).status).toBe(0);
  expect((await host('verify theirs.pub Makefile theirs.sig sha1')).status).toBe(1);
});

test('it names what is wrong, and overwrites nothing', async () => {
  await openssl('ecparam -name prime256v1 -genkey -out other.pem');
  const before = content('theirs.pem');
  const causes = {
    'generate theirs.pem': 'Cannot create theirs.pem',
    'public other.pem out': 'on prime256v1, and the core is for B-163',
    'public theirs.pub out': 'holds no private key',
    'public message out': 'holds no key',
    'public absent out': 'Cannot read absent',
    'verify theirs.pub message message': 'no ECDSA signature',
    'sign theirs.pem message out sha7': 'no digest named sha7',
    'sign theirs.pem': 'Usage',
  };
  for (const [command, cause] of Object.entries(causes)) {
    expect(await host(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  }
  expect(content('theirs.pem')).toBe(before);
  const { stderr } = await execute(['build/host', 'message', 'generate', 'out'], folder);
  expect(stderr).toContain('not a serial port');
});

test("the boards' tops lint, and make bitstream asks for a board that it knows", async () => {
  expect(await execute(['make', '-s', 'lint-boards'], folder)).toEqual(SILENT);
  for (const choice of [[], ['BOARD=arty']]) {
    expect((await execute(['make', 'bitstream', ...choice], folder)).stderr).toContain(
      'BOARD=ulx3s or BOARD=hx8k',
    );
  }
});
