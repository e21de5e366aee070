// `tauscope check`: marking a folder of hand-ins.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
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

function mark(own: core.Exercise, files: Record<string, core.Project | string | Buffer>) {
  return inFolder(async (folder) => {
    mkdirSync(join(folder, 'in/late'), { recursive: true });
    writeFileSync(join(folder, 'exercise.json'), core.writeProject({ ...start, exercise: own }));
    for (const [name, content] of Object.entries(files))
      writeFileSync(
        join(folder, 'in', name),
        typeof content === 'string' || Buffer.isBuffer(content) ? content : core.writeProject(content),
      );
    return csvParse(await succeed(check('--exercise', 'exercise.json', 'in'), folder));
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
    row('too wide', cycles(11), 0, 'digit: 11, above 6'),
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
  expect([(await mark(own, files))[0].score, (await mark({ ...own, locked: [] }, files))[0].score]).toEqual([
    '0',
    '1',
  ]);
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
      [{ ...exercise, locked: ['stages'] }, 'It locks "stages"'],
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
  },
);
