// Arbitrary text for every parser, and arbitrary parameters for every design: a result or a refusal, never a trap.

import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { library } from '../web/shared/hdl';
import { problemsOf } from '../web/shared/problems';
import { core, project } from './support/core';
import { type Dice, dice, pick } from './support/dice';
import { CERTIFICATE } from './support/keys';
import { ROOT } from './support/system';

const PIECES = [
  ...'0 1 2 9 - + * / ^ ( ) [ ] { } = , ; : # " \' . .. x 0x 0b é τ ² − · 😀 \\ 255 256 572 65536 2147483648 4294967295 18446744073709551616'.split(
    ' ',
  ),
  ...[' ', '\n', '\r', '\t', '\0', '\ufeff', '\u00a0', '('.repeat(70), '9'.repeat(200), 'null'],
];

/** A sample with a few stretches cut, repeated or replaced. */
function mangle(roll: Dice, sample: string) {
  let text = sample;
  for (let changes = 1 + roll(3); changes > 0; changes--) {
    const [at, from] = [roll(text.length + 1), roll(text.length + 1)];
    const insert = pick(roll, [
      '',
      pick(roll, PIECES),
      pick(roll, PIECES),
      text.slice(from, from + roll(24)),
    ]);
    const numbers = [...text.matchAll(/\d+/g)];
    const [start, length] =
      numbers.length > 0 && roll(4) === 0
        ? [pick(roll, numbers)].map(({ index, 0: digits }) => [index, digits.length])[0]
        : [at, pick(roll, [0, 0, 1, 3, 30])];
    text = text.slice(0, start) + insert + text.slice(start + length);
  }
  return text.toWellFormed();
}

/** Whether an action gave a result. Anything but a refusal with a cause and a mend fails the test. */
function succeeds(input: unknown, action: () => unknown) {
  try {
    action();
    return true;
  } catch (thrown) {
    const problems = problemsOf(thrown);
    if (!problems?.length || !problems.every(({ cause, mend }) => cause && mend))
      throw new Error(`${thrown} on ${JSON.stringify(input)}`);
    return false;
  }
}

function run(given: core.Project, more = (_session: core.Session) => {}) {
  const session = new core.Session(given);
  while (!session.compute(1 << 20));
  session.report();
  more(session);
  session.free();
}

const toy = (design: string, curve: string, more = {}) => ({ ...project({ design, curve }), ...more });
const bytes = (text: string) => Buffer.from(text);
const frozen = (name: string) => readFileSync(join(ROOT, 'wasm-core/project/tests/frozen', name), 'utf8');
const formulas = (curve: string) => core.gallery(toy('fap', curve)).sets.map(([, text]) => text);
/** Fixed keys, so that every run mangles the same. */
const JWKS = [
  {
    kty: 'EC',
    x: 'S95WC09Hvfgm_Mvjj32NcTb6V8kAwuzjjGrV9y7mQsQ',
    y: 'O3ywZjQdWlcPsWZigz2io8_9y7vYx-sMX5otTamShAs',
    crv: 'P-256',
    d: 'Up-__pSYdbfj6I2uFUXyWvato48tgMgLlSzhCgCTVho',
  },
  {
    crv: 'X25519',
    d: 'aOJ1J7P5cZJ-ODus1WHN10K35cLo-4A9UNUwrL24-k0',
    x: 'aeizdPp_VbypCrUqxqRYztzywpvXA4nOUfUfLawyc2Y',
    kty: 'OKP',
  },
];
const privateKeys = JWKS.map((key) => createPrivateKey({ key, format: 'jwk' }));
const keyFiles = (format: string) => [
  privateKeys[0].export({ type: 'sec1', format }),
  ...privateKeys.map((key) => key.export({ type: 'pkcs8', format })),
  new X509Certificate(CERTIFICATE).publicKey.export({ type: 'spki', format }),
];
/** A lone addition with its products side by side, as the Explicit-Formulas Database writes one. */
const entry = (set: string) =>
  `assume Z2 = 1\n${set.split('[add]')[1].split('zero')[0].replaceAll('*', ' ')}`;
const question = { title: '', task: '', start: toy('fap', 'K-5'), hideOptimize: false };

const PARSERS: Record<string, [string[], (text: string) => unknown]> = {
  scalar: [
    ['0x1f', "7'h1f", '1 00000023', '01:23', '0b101', '1,000'],
    (scalar) => run(toy('fap', 'K-7', { scalar })),
  ],
  point: [
    ['65,59', '046559', '066559', '0365', '(0x65, 0x59)'],
    (point) => run(toy('ecm', 'K-7', { point })),
  ],
  'prime point': [['01,40', '0201'], (point) => run(toy('rsd', 'P-8', { point }))],
  curve: [
    [
      'f=x^12+x^11+x^8+x^6+1 a=1 b=25e x=ca9 y=71e n=0xf94',
      'f=0x25 a=1 b=3',
      'K-7',
      'y^2 + xy = x^3 + z^3 x^2 + (z^3+1), f(z) = z^4+z+1, G = (z^3, 1), n=11, h=2',
      'm=4 f=0x13 a=0b1000 b=g^14 G=040801',
      'y^2 = x^3 + 2x + 2 mod 2^4+1, G = (5, 1), n = 19, h = 1',
    ],
    (curve) => core.form(toy('folded', curve)),
  ],
  prefix: [['acme_1'], (prefix) => run(toy('converter', 'K-5', { prefix }))],
  project: [
    ['fap', 'ecm', 'rsd'].map((design) => JSON.stringify(JSON.parse(frozen(`v1-${design}.tauscope.json`)))),
    (text) => run(core.readProject(bytes(text))),
  ],
  link: [[frozen('v1-converter.link')], core.readLink],
  'τNAF formulas': [formulas('K-7'), (tnaf) => run(toy('fap', 'K-7', { edits: { formulas: { tnaf } } }))],
  'database entry': [
    formulas('K-7').slice(0, 3).map(entry),
    (tnaf) => run(toy('fap', 'K-7', { edits: { formulas: { tnaf } } })),
  ],
  'ladder formulas': [
    formulas('B-7'),
    (ladder) => run(toy('fap', 'B-7', { edits: { formulas: { ladder } } })),
  ],
  ...Object.fromEntries(
    ['fap', 'ecm'].map((design) => [
      `${design} schedule`,
      [
        [core.board(toy(design, 'B-7')).listing],
        (text: string) => {
          const edited = toy(design, 'B-7', {
            edits: { schedules: core.readSchedules(toy(design, 'B-7'), bytes(text)) },
          });
          core.board(edited);
          run(edited);
        },
      ],
    ]),
  ),
  program: [
    core.gallery(toy('rsd', 'P-8')).programs.map(([, text]) => text),
    (rsd) => run(toy('rsd', 'P-8', { edits: { programs: { rsd } } })),
  ],
  'response file': [
    [
      '[K-7]\nd = 1\nQx = 65\nQy = 59\n\nQx = 1\nQy = 2\nResult = F (2)\n',
      '[K-7]\nCOUNT = 0\nQCAVSx = 65\nQCAVSy = 59\ndIUT = 1\nQIUTx = 65\nQIUTy = 59\nZIUT = 1\n',
    ],
    (text) => core.verify('ecm', {}, bytes(text)),
  ],
  key: [
    [...keyFiles('pem'), CERTIFICATE, ...JWKS.map((key) => JSON.stringify(key))],
    (text) => core.readKey('key', text),
  ],
  'key in DER': [
    [...keyFiles('der'), new X509Certificate(CERTIFICATE).raw].map((der) => der.toString('latin1')),
    (text) => core.readKey('key', Buffer.from(text, 'latin1')),
  ],
  sweep: [['1..4, 6'], (digit) => core.candidates(toy('fap', 'K-7', { explore: { axes: { digit } } }))],
  quantity: [
    ['routine:add', 'normal:3', 'phase:loop', 'parameter:digit', 'x'],
    (quantity) => {
      const marker = new core.Marker({ ...question, quantity });
      marker.grade(toy('fap', 'K-5', { handIn: { answer: quantity } }));
      marker.free();
    },
  ],
};

for (const [index, [name, [samples, parse]]] of Object.entries(PARSERS).entries()) {
  test(`any ${name} gives a result or a refusal`, () => {
    const roll = dice(index);
    expect(samples.filter((sample) => succeeds(sample, () => parse(sample))).length).toBeGreaterThan(0);
    const texts = Array.from({ length: 400 }, () => mangle(roll, pick(roll, samples)));
    expect(texts.filter((text) => !succeeds(text, () => parse(text))).length).toBeGreaterThan(0);
  });
}

for (const [index, { about, curves }] of core.catalog().designs.entries()) {
  test(`any parameters for ${about.name} give kP or a refusal`, () => {
    const roll = dice(100 + index);
    const toys = core.catalog().curves.filter(({ name, sec }) => !sec && curves.includes(name));
    const outcomes = Array.from({ length: 200 }, () => {
      const given = toy(about.name, pick(roll, toys).name, {
        scalar: String(roll(32)),
        jobs: pick(roll, [undefined, 1, 3]),
        view: { lane: roll(10) },
      });
      return succeeds(given, () => {
        for (const { name } of core.form(given).parameters.filter(() => roll(2))) {
          const { domain } = core.form(given).parameters.filter((parameter) => parameter.name === name)[0];
          const values =
            domain.kind === 'choices'
              ? domain.choices.map(({ value }) => value)
              : [domain.min, domain.max, domain.min + roll(domain.max - domain.min + 1)];
          given.parameters[name] =
            roll(12) === 0 ? pick(roll, [0, 4294967295, true, ...PIECES]) : pick(roll, values);
        }
        run(given, (session) => {
          // A watchdog with a low limit ends the job, and the core says so.
          const { matchesReference, config, error = '' } = session.summary();
          const isEnded = String(config.watchdog) === 'true' && error.includes('watchdog');
          expect(matchesReference || isEnded, JSON.stringify(given)).toBe(true);
          session.frames(new Uint32Array([0, roll(session.cycles()), session.cycles()]));
          if (roll(8) === 0) session.bundle(library);
        });
      });
    });
    expect([outcomes.includes(true), outcomes.includes(false)]).toEqual([true, true]);
  });
}

test('what is beyond a limit is refused', () => {
  const cause = (action: () => unknown) => {
    try {
      action();
    } catch (thrown) {
      return problemsOf(thrown)?.[0].cause;
    }
  };
  const formula = (tnaf: string) => () => run(toy('fap', 'K-7', { edits: { formulas: { tnaf } } }));
  expect(cause(() => core.readProject(Buffer.alloc(core.fileLimit() + 1, ' ')))).toContain('8 MB');
  expect(cause(() => core.readLink(`#v1.${'A'.repeat(65536)}`))).toContain('64 KB');
  expect(cause(formula(`X3 = ${'('.repeat(1e6)}X1`))).toContain('64');
  expect(cause(formula(`X3 = X1${' * Y1 + Z1'.repeat(1e5)}`))).toContain('500');
  expect(cause(() => run(toy('folded', 'B-571', { parameters: { block: 1, word: 1 } })))).toContain(
    '200 million',
  );
});
