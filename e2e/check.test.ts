// `tauscope check`: marking a folder of hand-ins.

import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { expect, test } from 'vitest';
import { core } from './support/core';
import { CLI, execute, inFolder, ROOT, succeed } from './support/system';

const check = (...words: string[]) => [process.execPath, CLI, 'check', ...words];
const start = { ...core.newProject('fap'), curve: 'B-11', parameters: { digit: 1 }, scalar: '777' };
const cycles = (digit: number) => core.quantities({ ...start, parameters: { digit } }, ['cycles'])[0];
const exercise: core.Exercise = {
  title: 'Faster',
  task: '',
  start,
  quantity: 'cycles',
  tiers: [2, 4].map((digit) => ({ limit: Number(cycles(digit)), score: digit })),
  constraints: [{ quantity: 'parameter:digit', limit: 6 }],
  locked: ['multipliers', 'scalar', 'formulas'],
  hideOptimize: false,
};
const work = (id: string, digit: number, more = {}) => ({
  ...start,
  parameters: { digit },
  exercise,
  handIn: { id },
  ...more,
});

function mark(
  own: core.Exercise,
  files: Record<string, core.Project | string | Buffer>,
  ...options: string[]
) {
  return inFolder(async (folder) => {
    mkdirSync(join(folder, 'in/late'), { recursive: true });
    writeFileSync(join(folder, 'exercise.json'), core.writeProject({ ...start, exercise: own }));
    for (const [name, content] of Object.entries(files))
      writeFileSync(
        join(folder, 'in', name),
        typeof content === 'string' || Buffer.isBuffer(content) ? content : core.writeProject(content),
      );
    return csvParse(await succeed(check('--exercise', 'exercise.json', 'in', ...options), folder));
  });
}

test("hand-ins are marked against the lecturer's file, and a broken one stops nothing", async () => {
  const easier = { ...exercise, tiers: [{ limit: 1e6, score: 100 }], locked: [] };
  const link = `https://example.org/${core.writeLink(work('mailed', 4))}`.replace(/.{70}/g, '$&\r\n');
  const formulas = { ladder: core.gallery(start).sets[1][1] };
  const rows = await mark(exercise, {
    a: work('best', 4),
    b: work('fair', 2),
    c: work('own goal', 1, { exercise: easier }),
    d: core.writeProject(work('cut', 4)).slice(0, 200),
    e: Buffer.from([0x25, 0x50, 0x44, 0x46, 0xff, 0xd8, 0]),
    f: work('locked', 4, { parameters: { digit: 4, multipliers: 2 } }),
    g: work('other curve', 4, { curve: 'B-7', scalar: '1' }),
    h: work('too wide', 11),
    i: work('no digit', 99),
    j: work('formulas', 4, { edits: { formulas } }),
    k: work('=1+1, "<b>"\nx', 2),
    l: work('best', 2),
    'late/m.txt': `Here it is:\r\n${link}\r\nRegards\r\nA student`,
    n: Buffer.from(`\ufeff${core.writeProject(work('', 2))}`, 'utf16le'),
    '.DS_Store': 'hidden',
  });
  expect(rows.columns).toEqual(['id', 'value', 'score', 'reason', 'file']);
  const row = (id: string, value: string, score: number, reason: string) => [
    id,
    value,
    String(score),
    expect.stringContaining(reason),
  ];
  expect(rows.map(({ id, value, score, reason }) => [id, value, score, reason])).toEqual([
    row('best', cycles(4), 4, 'l has the same ID'),
    row('fair', cycles(2), 2, `A score of 4 needs ${cycles(4)}`),
    row('own goal', cycles(1), 0, `is above ${cycles(2)}`),
    row('', '', 0, 'damaged'),
    row('', '', 0, 'cannot be read'),
    row('locked', '', 0, 'multipliers is locked at 1'),
    row('other curve', '', 0, 'not for fap on B-11'),
    row('too wide', cycles(11), 0, 'Digit size ν: 11, above 6'),
    row('no digit', '', 0, '99 is out of range'),
    row('formulas', '', 0, 'The formulas are locked'),
    row('\'=1+1, "<b>"\nx', cycles(2), 2, 'within'),
    row('best', cycles(2), 2, 'a has the same ID'),
    row('mailed', cycles(4), 4, 'within'),
    row('', cycles(2), 2, 'It has no ID'),
  ]);
});

test("a locked scalar is the lecturer's, whatever the hand-in has", async () => {
  const own = { ...exercise, start: { ...start, curve: 'K-11' }, tiers: [{ limit: 60, score: 1 }] };
  const files = { a: work('zero', 1, { curve: 'K-11', scalar: '0' }) };
  const [locked, respelled] = await mark(own, {
    ...files,
    b: work('hex', 1, { curve: 'K-11', scalar: '0x309' }),
  });
  const [free] = await mark({ ...own, locked: [] }, files);
  expect([locked.score, free.score]).toEqual(['0', '1']);
  expect(locked.reason).toContain("Its scalar is not the locked one, so it was run on the exercise's.");
  expect(respelled.reason).not.toContain('locked');
});

test('a link counts however it came by mail', async () => {
  const link = `https://example.org/${core.writeLink(work('Jörg', 4))}`;
  const handout = `https://example.org/${core.writeLink({ ...start, exercise })}`;
  const wrapped = (text: string, seam: string) => text.replace(/.{70}(?=.)/g, `$&${seam}`);
  const mail = (type: string, encoding: string, body: string) =>
    `From: a@example.org\r\nMIME-Version: 1.0\r\nContent-Type: ${type}\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}\r\n`;
  const base64 = (text: string) => wrapped(Buffer.from(text).toString('base64'), '\r\n');
  const attachment = `Content-Type: application/json\r\nContent-Transfer-Encoding: base64\r\n\r\n${base64(core.writeProject(work('Jörg', 4)))}`;
  const files = {
    'quoted-printable': mail(
      'text/plain',
      'quoted-printable',
      `Gr=C3=BC=C3=9Fe\r\n${wrapped(link, '=\r\n').replace('#', '=23')}`,
    ),
    base64: mail('text/plain', 'base64', base64(`Here: ${link}.`)),
    html: mail('text/html', '7bit', `<a href="${link}">${link.slice(0, 60)}…</a>`),
    attached: mail(
      'multipart/mixed; boundary=x',
      '7bit',
      `--x\r\n\r\n> ${handout}\r\n--x\r\n${attachment}\r\n--x--`,
    ),
    quoted: `> ${wrapped(link, '\n> ')}\n> Regards`,
    flowed: `${wrapped(link, ' \r\n')} \r\nRegards`,
    escaped: `https://safe.example.org/?url=${encodeURIComponent(link)}&data=05`,
    'below the handout': `> ${handout}\n\nMine (${link}).`,
    'Windows-1252': Buffer.from(`Grüße\r\n${link}`, 'latin1'),
    'Windows-1252 project': Buffer.from(core.writeProject(work('Jörg', 4)), 'latin1'),
  };
  const rows = await mark(exercise, files);
  expect(rows.map(({ file, id, score }) => [file, id, score])).toEqual(
    Object.keys(files)
      .sort()
      .map((file) => [file, 'Jörg', '4']),
  );
});

test('no hand-in stops the others, or reaches the terminal', async () => {
  const rows = await mark(exercise, {
    a: `#v1.${`${'A'.repeat(70)}\n`.repeat(100_000)}`,
    b: `#v1.${'A\n'.repeat(4_000_000)}`,
    c: work('\x1b]0;owned\x07\x9b2J', 4),
  });
  expect(rows.map(({ id, score, reason }) => [id, score, reason])).toEqual([
    ['', '0', 'It cannot be read. link: It is longer than 64 KB.'],
    ['', '0', 'It cannot be read. link: It is longer than 64 KB.'],
    ['�]0;owned��2J', '4', expect.stringContaining('within')],
  ]);

  await inFolder(async (folder) => {
    symlinkSync('loop', join(folder, 'loop'));
    symlinkSync('.', join(folder, 'here'));
    writeFileSync(join(folder, 'work'), core.writeProject(work('ada', 4)));
    const printed = await succeed(check('--exercise', core.writeLink({ ...start, exercise }), '.'), folder);
    expect(csvParse(printed).map(({ file, reason }) => [file, reason])).toEqual([
      ['loop', expect.stringContaining('leads back to itself')],
      ['work', expect.stringContaining('within')],
    ]);
  });
});

test('a hand-in that takes too long is given up', async () => {
  const wide = { ...core.newProject('folded'), parameters: { block: 163, word: 32 } };
  const own = { ...exercise, start: wide, constraints: [{ quantity: 'readers', limit: 9 }], locked: [] };
  const slow = { ...wide, parameters: { block: 4, word: 1 }, handIn: { id: 'slow' } };
  const rows = await mark(own, { a: slow, b: work('next', 4) }, '--seconds', '1');
  expect(rows.map(({ id, reason }) => [id, reason])).toEqual([
    ['slow', expect.stringContaining('not marked within 1 s')],
    ['next', expect.stringContaining('not for folded')],
  ]);
});

test('independent processors raise the throughput, and leave the mean as it is', () => {
  const figures = (processors: number) => {
    const project = { ...start, curve: 'K-17', parameters: { processors, split: 'independent' } };
    return core.quantities(project, ['mean', 'throughput']).map(Number);
  };
  const [[mean, interval], [meanOfThree, intervalOfThree]] = [figures(1), figures(3)];
  expect(meanOfThree).toBeGreaterThan(0.98 * mean);
  expect(intervalOfThree).toBeLessThan(0.45 * interval);
});

test('an answer counts however it is spelled', async () => {
  const own = {
    ...exercise,
    start: { ...core.newProject('converter'), curve: 'K-11', scalar: '9' },
    quantity: 'recoding',
    tiers: [],
    constraints: [],
    locked: [],
  };
  const answers = [
    '1 0 -1 0 0 1',
    '(1, 0, −1, 0, 0, 1)',
    '010-1001',
    'PZNZZP',
    '101\u0304001',
    '1 0 1 0 0 1',
    'nine',
    '',
  ];
  const rows = await mark(
    own,
    Object.fromEntries(
      answers.map((answer, index) => [index, { ...start, handIn: { id: String(index), answer } }]),
    ),
  );
  expect(rows.map(({ score }) => score).join('')).toBe('11111000');
  expect(rows[6].reason).toContain('a row of the digits');
});

test('an exercise that cannot be marked is refused', () =>
  inFolder(async (folder) => {
    for (const [change, cause] of [
      [undefined, 'holds no exercise'],
      [{ ...exercise, quantity: 'beauty' }, 'no quantity "beauty"'],
      [{ ...exercise, quantity: 'x' }, 'is no count'],
      [{ ...exercise, locked: ['threshold'] }, 'It locks "threshold"'],
    ] as [core.Exercise, string][]) {
      const { status, stderr } = await execute(
        check('--exercise', core.writeLink({ ...start, exercise: change }), '.'),
        folder,
      );
      expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
    }
  }));

test.each(['budget', 'schedule', 'program'])(
  'the lab: %s is not solved at the start, and its solution gets full marks',
  (name) => {
    const open = (folder: string) =>
      core.readProject(readFileSync(join(ROOT, folder, `${name}.tauscope.json`)));
    const handout = open('public/course/lab');
    const marker = new core.Marker(handout.exercise as core.Exercise);
    const { score, most } = marker.grade(open('docs/lab-solutions'));
    expect([marker.grade(handout).score, score]).toEqual([0, most]);

    // Nor does anything score that is merely picked from a menu, or that only raises the throughput.
    const shortcuts = {
      budget: [2, 3].map((processors) => ({ parameters: { processors, split: 'independent' } })),
      schedule: [{ parameters: { multipliers: 2 } }, { parameters: { digit: 24 } }],
      program: core.gallery(handout).programs.map(([, rsd]) => ({ edits: { programs: { rsd } } })),
    }[name];
    expect(shortcuts?.map((change) => marker.grade({ ...handout, ...change }).score)).toEqual(
      shortcuts?.map(() => 0),
    );
  },
);
