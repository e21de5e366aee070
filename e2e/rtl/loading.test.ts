// The C driver loads curve after curve into one Verilated core, through its AXI wrapper.

import { createECDH, createHash, createPrivateKey, sign, verify } from 'node:crypto';
import { expect, test } from 'vitest';
import { library } from '../../web/shared/hdl';
import { sabotage, writeBundle } from '../support/bundle';
import { type Case, complete, core, form, order, project } from '../support/core';
import { drive } from '../support/driver';
import { IS_FULL } from '../support/full';
import { keyPair, keys } from '../support/keys';
import { execute, inFolder, succeed } from '../support/system';

type Step = [command: string, outcome: { status: string; output: unknown }];

const ok = (output: unknown = '') => ({ status: 'ok', output });
const fails = (status: string) => ({ status, output: expect.stringMatching(/^0*$/) });
const loadable = (curve: string, block: number, word: number, capacity: number): Case => ({
  design: 'folded',
  curve,
  parameters: { block, word, capacity, loadable: true },
});

async function play(job: Case, script: Step[]) {
  const outcomes = await drive(
    job,
    script.map(([command]) => command),
  );
  expect(script.map(([command], index) => [command, outcomes[index]])).toEqual(script);
}

/** The command that loads a curve by its numbers, of which some may be changed. */
function loadOwn(curve: string, h: bigint, changed: Record<string, string> = {}) {
  const { f, a, b, x, y, n } = { ...Object.fromEntries(form(curve).parts), ...changed };
  return `load-own ${f} ${a} ${b} ${x} ${y} ${n} ${h}`;
}

/** Every protocol on the loaded curve, with OpenSSL as the other party. */
function protocols(sec: string, n: bigint, h: bigint): Step[] {
  const ours = keyPair(sec, n / 3n);
  const theirs = createECDH(sec);
  theirs.setPrivateKey(keyPair(sec, n / 7n).key, 'hex');
  const peer = theirs.getPublicKey('hex');
  const secret = theirs.computeSecret(ours.point, 'hex', 'hex');
  const withCofactor = theirs.computeSecret(keyPair(sec, ((n / 3n) * h) % n).point, 'hex', 'hex');
  const message = Buffer.from(`A message on ${sec}`);
  const digest = createHash('sha256').update(message).digest('hex');
  const openssl = { key: createPrivateKey(ours.file), dsaEncoding: 'ieee-p1363' } as const;
  const accepted = expect.toSatisfy((own) => verify('sha256', message, openssl, Buffer.from(own, 'hex')));
  const signature = sign('sha256', message, openssl).toString('hex');
  return [
    [`sized-public ${ours.key}`, ok(ours.point)],
    [`sized-ecdh ${ours.key} ${theirs.getPublicKey('hex', 'compressed')}`, ok(secret)],
    [`cofactor ${ours.key} ${peer}`, ok(withCofactor)],
    [`sign ${ours.key} ${keyPair(sec, n - 2n).key} ${digest}`, ok(accepted)],
    [`verify ${ours.point} ${digest} ${signature}`, ok()],
    [`verify ${peer} ${digest} ${signature}`, fails('bad signature')],
    [`check ${peer.slice(0, -1)}${peer.endsWith('0') ? 1 : 0}`, fails('not on curve')],
  ];
}

/** The contents of the items in some DER, in order. */
function items(der: Buffer): Buffer[] {
  if (der.length === 0) return [];
  const lengthBytes = der[1] > 0x80 ? der[1] - 0x80 : 0;
  const start = 2 + lengthBytes;
  const end = start + (lengthBytes > 0 ? der.readUIntBE(2, lengthBytes) : der[1]);
  return [der.subarray(start, end), ...items(der.subarray(end))];
}

/** A curve of ANSI X9.62 that Tauscope does not have, by the numbers that OpenSSL writes into a key (SEC 1, Sect. C.2). */
function foreign(sec: string): Step[] {
  const [key] = items(keys(sec, 'explicit').sec1Der);
  const [domain] = items(items(key)[2]);
  const [, field, coefficients, base, n, h] = items(domain);
  const [m, , middle] = items(items(field)[1]);
  const number = (bytes: Buffer) => BigInt(`0x${bytes.toString('hex')}`);
  // A trinomial has one exponent between m and 0, and a pentanomial a list of three.
  const exponents = [m, ...(middle.length > 2 ? items(middle) : [middle])];
  const f = exponents.reduce((sum, exponent) => sum + 2n ** number(exponent), 1n);
  const [a, b] = items(coefficients);
  const x = base.subarray(1, 1 + a.length);
  const y = base.subarray(1 + a.length);
  const parts = [f, ...[a, b, x, y, n].map(number)].map((value) => value.toString(16));
  return [[`load-own ${parts.join(' ')} ${number(h)}`, ok()], ...protocols(sec, number(n), number(h))];
}

test.runIf(IS_FULL).concurrent('one core computes on curve after curve as OpenSSL does', () =>
  play(loadable('K-163', 233, 16, 233), [
    // It starts on the curve that it was made for.
    [`sized-public 05`, ok(keyPair('sect163k1', 5n).point)],
    ['load B-233', ok()],
    ...protocols('sect233r1', order('B-233'), 2n),
    ['load SECT113R1', ok()],
    ...protocols('sect113r1', order('sect113r1'), 2n),
    [`check ${keyPair('sect233r1', 5n).point}`, fails('bad encoding')],
    ['load K-233', ok()],
    ...protocols('sect233k1', order('K-233'), 4n),
    // A point of order 4.
    [`check 04${'1'.padStart(60, '0')}${'0'.repeat(60)}`, fails('not in subgroup')],
    // An even m with the cofactor 65,390, and an odd one with 6.
    ...foreign('c2pnb176v1'),
    ...foreign('c2tnb191v3'),
    ['load K-283', fails('curve too large')],
    ['sized-public 05', fails('no curve')],
    ['load K-163', ok()],
    ...protocols('sect163k1', order('K-163'), 2n),
  ]),
);

/** A curve's definition with a multiple of its base point, which has the order n, in the place of that. */
function subgroup(curve: string, multiple: bigint, n: bigint) {
  const { result } = complete({ design: 'folded', curve, scalars: [String(multiple)] }).summary();
  if (typeof result !== 'object') throw new Error(`${multiple} times the base point is infinity`);
  const { f, a, b } = Object.fromEntries(form(curve).parts);
  return `f=${f} a=${a} b=${b} x=0x${result.x} y=0x${result.y} n=${n}`;
}

/** It has 4 · 997 points, over a field of even degree with a dense polynomial. */
const DENSE = subgroup('f=0x1941,a=1,b=25e,x=ca9,y=71e,n=0xf94', 4n, 997n);

test.concurrent('a curve that does not fit is refused for its reason, and leaves none loaded', () => {
  const refusals: Step[] = [
    ['load P-256', fails('unknown curve')],
    ['load K-1', fails('unknown curve')],
    ['load K-163', fails('curve too large')],
    [loadOwn('K-163', 2n), fails('curve too large')],
    [loadOwn('K-17', 2n, { f: '20000008d' }), fails('curve too large')],
    [loadOwn(DENSE, 4n, { f: 'b' }), fails('bad field')],
    [loadOwn(DENSE, 4n, { f: 'x^12+1' }), fails('bad field')],
    [loadOwn(DENSE, 4n, { f: '1940' }), fails('bad field')],
    // The product of two irreducible polynomials of degree 6.
    [loadOwn(DENSE, 4n, { f: '129b' }), fails('bad field')],
    [loadOwn(DENSE, 4n, { b: '0' }), fails('bad curve')],
    [loadOwn(DENSE, 4n, { a: '1001' }), fails('bad curve')],
    [loadOwn(DENSE, 4n, { y: '1' }), fails('bad curve')],
    [loadOwn(DENSE, 4n, { n: '3e7' }), fails('bad order')],
    [loadOwn(DENSE, 2n, { n: '7ca' }), fails('bad order')],
    [loadOwn(DENSE, 2n), fails('bad order')],
    [loadOwn(DENSE, 0xfffffffen), fails('bad order')],
  ];
  // A core for a curve of one's own starts with none.
  return play(loadable(DENSE, 8, 4, 32), [
    ['sized-public 05', fails('no curve')],
    ...refusals.flatMap((refusal): Step[] => [
      ['load K-7', ok()],
      refusal,
      ['check 0201', fails('no curve')],
    ]),
    ['sign 01 02 03', fails('no curve')],
    // The manual's example.
    ['load-own 25 1 1 a 12 b 2', ok()],
    ['sized-public 01', ok('040a12')],
  ]);
});

test.concurrent("on small curves of one's own, the driver accepts exactly the subgroup's points", async () => {
  // Over GF(2^32), which fills the core's words, y² + xy = x³ + 1 has h·n points.
  const h = 130176n;
  const n = 32993n;
  const wide = subgroup('f=0x10000008d a=0 b=1', h, n);
  const compressed = Array.from({ length: 2 ** 12 }, (_, x) => `check 03${x.toString(16).padStart(4, '0')}`);
  const [loaded, product, ...rest] = await drive(loadable('K-7', 8, 4, 32), [
    loadOwn(wide, h),
    'sized-public 2d',
    loadOwn(DENSE, 4n),
    ...compressed,
  ]);
  const { result } = complete({ design: 'folded', curve: wide, scalars: ['45'] }).summary();
  expect([loaded, product]).toEqual([ok(), ok(`04${Object.values(result ?? {}).join('')}`)]);
  expect(rest.slice(1).filter(({ status }) => status === 'ok')).toHaveLength((997 - 1) / 2);
});

test.concurrent('the driver refuses a curve on which edited formulas do not hold', () => {
  const job = loadable('K-7', 8, 4, 17);
  const [, text] = core.gallery(project(job)).sets.filter(([title]) => title.includes('a = 1'))[0];
  const { result } = complete({ design: 'folded', curve: 'K-11', scalars: ['45'] }).summary();
  return play({ ...job, edits: { formulas: { folded: text } } }, [
    ['load K-13', fails('unfit formulas')],
    ['load K-11', ok()],
    ['sized-public 2d', ok(`04${Object.values(result ?? {}).join('')}`)],
  ]);
});

test.concurrent("make test loads the project's curves over the bus, and fails if a part does not arrive", () =>
  inFolder(async (folder) => {
    const session = complete({ ...loadable('K-5', 4, 2, 7), reload: [{ curve: 'B-7', scalar: '45' }] });
    writeBundle(session, folder);
    expect(await succeed(['make', 'test', 'SIM=iverilog'], folder)).toContain('B-7 is loaded');

    // The README's link holds those curves too.
    const { files } = session.bundle(library);
    const link = files[0].text.match(/#v1\.[\w-]+/)?.[0] ?? '';
    expect(new core.Session(core.readLink(link)).bundle(library).files).toEqual(files);

    sabotage(folder, 'rtl/tauscope_socket.v', 'start_i && loads)', 'start_i && loads && load != 4)');
    const { status, stdout } = await execute(['make', 'test', 'SIM=iverilog'], folder);
    expect([status, stdout]).toEqual([2, expect.stringContaining('FAIL')]);
  }));
