// What the lessons say, against the core.

import { expect, test } from 'vitest';
import { FIGURE, subjectOf } from '../web/src/pages/learn/format';
import { finderOf } from '../web/src/pages/learn/terms';
import { type Case, complete, core } from './support/core';
import { IS_FULL } from './support/full';
import { figure, glossary, lessons, routes, slipText, stepOf } from './support/lessons';

const steps = lessons.flatMap(({ steps }) => steps);
const textOf = ({ text, sequel, exercise, slips = [] }: (typeof steps)[0]) =>
  [text, sequel, exercise?.hint, ...slips.map(({ reply }) => reply)].join('\n');
const number = (id: string, step: number, text: string) => Number(figure(stepOf(id, step), text));

test.each(lessons)(
  '$title starts on a toy, reaches a real curve, and ends in an exercise with a hint',
  ({ steps }) => {
    expect(Number(figure(steps[0], 'degree'))).toBeLessThan(20);
    expect(steps.map(({ curve }) => curve).join()).toMatch(/-\d{3}/);
    expect(steps.slice(0, -1).filter(({ look, ask, act }) => !look || !(ask || act))).toEqual([]);
    expect(steps.at(-1)?.exercise?.hint).toMatch(/\.$|\?$/);
  },
);

test.each(lessons)(
  '$title has its aims, an example on paper, a reason, and further reading',
  ({ aims, steps, reading }) => {
    expect([aims, reading]).toEqual([expect.stringMatching(/^- .*\n- /), expect.stringMatching(/^- /)]);
    expect(steps.filter(({ title }) => title.startsWith('On paper'))).toHaveLength(1);
    expect(steps.filter(({ sequel }) => sequel.includes('**Why it works.**'))).toHaveLength(1);
    expect(new Set(steps.map((step) => step.number)).size).toBe(steps.length);
  },
);

test('each step of the first release has the number that links and stored progress know it by', () => {
  const released = {
    curve: ['A curve is a set', 'Adding points', 'Round in a circle', 'Easy one way', 'Exercise'],
    bases: ['Bits as', 'Another basis', 'Predict a square', 'At full size', 'Exercise'],
    multiplier: ['A bit in each', 'Copies of', 'Predict', 'Exercise'],
    inversion: ['A slope', 'One inversion', 'Predict', 'Exercise'],
    ladder: ['Two points', 'The same time', 'What waits', 'A second', 'Exercise'],
    scheduling: ['A cycle and', 'Break it', 'Waiting', 'Exercise'],
    pipeline: ['A product in', 'Bubbles', 'A short cut', 'Exercise'],
    frobenius: ['A map', 'Dividing', 'Only the additions', 'Exercise'],
    splitting: ['Deal out', 'Windows or', 'The part that', 'Exercise'],
    folding: ['Block by', 'Count the', 'The same hardware', 'Exercise'],
    carries: ['Carries come', 'Doublings and', 'Make them', 'A ladder', 'Exercise'],
    verilog: ['Every box', 'The schedule is', 'A testbench', 'Exercise'],
  };
  for (const [id, titles] of Object.entries(released))
    for (const [step, title] of titles.entries()) expect(stepOf(id, step).title).toContain(title);
});

test('the routes keep the order of the lessons, and between them have all', () => {
  const ids = lessons.map(({ id }) => id);
  for (const route of routes) expect(route.lessons).toEqual(ids.filter((id) => route.lessons.includes(id)));
  expect(new Set(routes.flatMap((route) => route.lessons))).toEqual(new Set(ids));
});

test("a number in a lesson is the core's, or one of its step's own inputs", () => {
  for (const { source, steps } of lessons) {
    const blocks = [...source.matchAll(/```yaml(.*?)```/gs)].map(([, block]) =>
      block.replace(/(hint|reply|typed|number): .*/g, ''),
    );
    for (const [index, step] of steps.entries()) {
      for (const [, text] of textOf(step).matchAll(FIGURE)) expect(figure(step, text)).not.toBe('');
      const inputs =
        `0 1 2 ${blocks[index]} ${step.curve} ${step.scalar} ${JSON.stringify(step.parameters)}`.match(
          /\d+/g,
        );
      // Formulas and code are left out, and so are names such as K-163.
      const prose = textOf(step).replace(
        /\{\{.*?\}\}|\$\$.*?\$\$|\$.*?\$|`.*?`|[A-Z][a-z]*-?\d+|\n\d\. /gs,
        '',
      );
      const stated = (prose.match(/\d[\d,]*\d|\d/g) ?? []).map((digits) => digits.replaceAll(',', ''));
      expect(
        stated.filter((digits) => !inputs?.includes(digits)),
        step.title,
      ).toEqual([]);
    }
  }
});

test('what the lessons claim in words and formulas holds', () => {
  expect([
    number('bases', 3, 'products:frobenius'),
    number('frobenius', 0, 'products:frobenius'),
    number('carries', 3, 'readers'),
  ]).toEqual([0, 0, 0]);
  expect(number('multiplier', 0, 'product:add')).toBe(7 + 2);
  expect(number('multiplier', 2, 'product:add digit=24')).toBe(Math.ceil(163 / 24) + 2);
  expect(
    number('inversion', 2, 'routine:affine') - 2 * number('inversion', 2, 'product:add'),
  ).toBeGreaterThan(number('inversion', 2, 'routine:add'));
  expect(number('ladder', 1, 'cycles scalar=1')).toBe(number('ladder', 1, 'cycles'));
  expect(number('ladder', 4, 'routine:step multipliers=4')).toBe(
    number('ladder', 4, 'routine:step multipliers=3'),
  );
  expect(number('pipeline', 2, 'routine:step') - number('pipeline', 2, 'routine:step forwarding=true')).toBe(
    1,
  );
  expect(number('frobenius', 2, 'runs:add')).toBe(number('frobenius', 2, 'weight') - 1);
  expect(number('splitting', 0, 'cycles processors=3')).toBeGreaterThan(
    (5 / 6) * number('splitting', 0, 'cycles'),
  );
  expect(number('splitting', 1, 'mean split=cyclic')).toBeLessThan(number('splitting', 1, 'mean'));
  expect(2 * number('splitting', 2, 'mean processors=8')).toBeGreaterThan(number('splitting', 2, 'mean'));
  expect(number('folding', 1, 'product:double')).toBe(Math.ceil(11 / 4) * Math.ceil(11 / 2) + 3);
  expect([number('carries', 1, 'readers'), number('carries', 2, 'readers balanced=true')]).toEqual([3, 2]);
});

test('the examples on paper agree with the core', () => {
  const digits = (id: string, step: number, text: string) =>
    figure(stepOf(id, step), text).replaceAll(' ', '');
  // The tables of these lessons end in what the core gives.
  expect(digits('frobenius', 10, 'recoding')).toBe('10−1001');
  expect(digits('double-and-add', 5, 'recoding scalar=55')).toBe('100−100−1');
  expect(digits('windows', 0, 'weight')).toBe('9');
  expect(
    ['11*10', '1*11', '10*1', '110+11+10'].map((sum) => digits('karatsuba', 1, `field:${sum}`).slice(-3)),
  ).toEqual(['110', '011', '010', '111']);
  expect(['1101*10', '1101*11'].map((sum) => digits('karatsuba', 1, `field:${sum}`).slice(-5))).toEqual([
    '11010',
    '10111',
  ]);
  expect(number('multiplier', 10, 'product:add')).toBe(3 + 2);

  const point = (id: string, step: number, k: number) =>
    ['x', 'y'].map((name) => number(id, step, `field:${name} scalar=${k}`));
  expect([1, 2, 6].map((k) => point('projective', 0, k))).toEqual([
    [5, 1],
    [6, 3],
    [16, 13],
  ]);
  expect(['2*2-5-6', '5-x*2-1'].map((sum) => number('projective', 0, `field:${sum}`))).toEqual(
    point('projective', 0, 3),
  );
  expect(['9/5/5', '10/5/5/5'].map((sum) => number('projective', 3, `field:${sum}`))).toEqual(
    point('projective', 3, 6),
  );

  // Alice's signature, and Carol's two with the nonce 4 and the key 15.
  expect(['x', 'x*12+6/k', '7/9*12+7', '6/9'].map((sum) => number('signatures', 1, `modn:${sum}`))).toEqual([
    7, 9, 10, 7,
  ]);
  expect(['x', 'x*15+2/k', 'x*15+9/k'].map((sum) => number('signatures', 4, `modn:${sum} scalar=4`))).toEqual(
    [3, 7, 4],
  );
  expect(
    point('signatures', 4, number('signatures', 4, stepOf('signatures', 4).exercise?.quantity ?? '')),
  ).toEqual([3, 16]);
});

test('what the later lessons claim in words holds', () => {
  expect(number('splitting', 10, 'cycles processors=8')).toBeGreaterThan(
    0.9 * number('splitting', 10, 'cycles'),
  );
  expect(number('karatsuba', 2, 'luts threshold=2')).toBeGreaterThan(number('karatsuba', 2, 'luts'));
  expect(number('windows', 3, 'mean width=6')).toBeGreaterThan(number('windows', 3, 'mean width=5'));
  expect(number('montgomery', 3, 'megahertz digit=34')).toBeLessThan(number('montgomery', 3, 'megahertz'));
  for (const [id, step] of [
    ['overlap', 0],
    ['overlap', 3],
  ] as const)
    expect(number(id, step, 'routine:step')).toBe(
      number(id, step, 'products:step') * number(id, step, 'product:step'),
    );
  expect(2 * number('overlap', 1, 'routine:step multipliers=2')).toBeGreaterThan(
    number('overlap', 1, 'routine:step'),
  );
  expect(number('overlap', 2, 'routine:step forwarding=true')).toBeLessThan(
    number('overlap', 2, 'routine:step'),
  );
  expect([number('power', 2, 'correlated'), number('power', 3, 'addressed')]).toEqual([16, 16]);
  expect(
    Math.max(
      number('power', 2, 'correlated coordinates=random'),
      number('power', 3, 'addressed addresses=masked'),
    ),
  ).toBeLessThan(12);

  const origin = (id: string, step: number, change = '') =>
    complete(subjectOf(stepOf(id, step), `cycles ${change}`)[1] as Case).summary().clock.origin;
  const routed = [
    origin('clock', 0),
    origin('clock', 2),
    origin('clock', 2, 'control=registered'),
    origin('signatures', 3),
  ];
  expect(new Set(routed)).toEqual(new Set(['routed']));
  expect(origin('clock', 3, 'control=registered digit=24')).toBe('estimated');
});

/** For each goal, the changes that look as if they might reach it. */
const NEAR_MISSES: Record<string, core.Config[]> = {
  multiplier: [{ digit: 12 }, { digit: 41 }, { digit: 163 }, { multipliers: 3 }],
  ladder: [{ multipliers: 2 }, { multipliers: 4 }, { digit: 41 }],
  scheduling: [{ multipliers: 3 }, { digit: 41 }],
  pipeline: [...[2, 3, 5, 6].map((stages) => ({ stages })), { stages: 3, forwarding: false }],
  splitting: [
    { processors: 4 },
    { processors: 3, split: 'independent' },
    { processors: 2, split: 'independent' },
  ],
  folding: [{ block: 54 }, { block: 82 }, { word: 8 }],
  carries: [{ balanced: false }, { validate: true }],
  karatsuba: [{ threshold: 2 }, { threshold: 3 }, { threshold: 41 }, { stages: 1 }],
  windows: [
    { width: 4 },
    { width: 5, streaming: true },
    { width: 3, streaming: true },
    { width: 4, digit: 24 },
  ],
  montgomery: [{ digit: 34 }, { digit: 68 }, { multipliers: 4 }],
  overlap: [{ multipliers: 3 }, { multipliers: 4 }, { multipliers: 2, forwarding: true }, { digit: 51 }],
  power: [{ blinding: 8 }, { coordinates: 'random' }, { addresses: 'masked' }],
  clock: [{ digit: 24 }, { control: 'registered' }, { digit: 41, control: 'registered' }],
  verilog: [{ digit: 47 }, { multipliers: 2 }, { digit: 24, validate: false }],
};

test.for(lessons)('in $title the likely wrong answers fail', ({ id, steps }, { skip }) => {
  skip(id === 'power' && !IS_FULL, 'Each of its answers takes a campaign.');
  for (const step of steps.filter(({ ask, exercise }) => ask ?? exercise)) {
    const [quantity, start] = subjectOf(step, step.ask ?? step.exercise?.quantity);
    const marker = new core.Marker({
      title: '',
      task: '',
      hideOptimize: false,
      ...step.exercise,
      quantity,
      start,
    });
    const slips = step.slips ?? [];
    expect(slips.length, step.title).toBeGreaterThan(0);
    const attempts: core.Project[] = step.exercise?.tiers
      ? [
          ...[{}, ...NEAR_MISSES[id]].map((change) => ({
            ...start,
            parameters: { ...start.parameters, ...change },
          })),
          ...core
            .gallery(start)
            .programs.map(([, text]) => ({ ...start, edits: { programs: { [start.design]: text } } })),
          { ...start, edits: {} },
        ]
      : slips.flatMap(({ typed = [] }) =>
          typed.map((slip) => ({ ...start, handIn: { answer: slipText(step, slip) } })),
        );
    expect(attempts.length, step.title).toBeGreaterThan(1);
    const passing = attempts.filter((attempt) => marker.grade(attempt).score > 0);
    expect(
      passing.map(({ parameters, handIn }) => handIn ?? parameters),
      step.title,
    ).toEqual([]);
  }
});

test('every link leads to a term of the glossary', () => {
  const text = [...steps.map(textOf), ...glossary.map((term) => term.text)].join();
  const targets = [...text.matchAll(/\]\(#(.*?)\)/g)].map(([, id]) => id);
  expect(targets.filter((target) => !glossary.some(({ id }) => id === target))).toEqual([]);
});

test('every term is named by a lesson or by a parameter, and no name has two entries', () => {
  const forms = core
    .catalog()
    .designs.flatMap(({ about }) => core.form(core.newProject(about.name)).parameters);
  const text = [
    ...steps.map(textOf),
    ...forms.map(({ label, help }) => `${label} ${help}`),
    'Breakpoints',
  ].join('\n');
  const named = new Set(finderOf(glossary)(text).map(({ term }) => term));
  expect(glossary.filter((term) => !named.has(term)).map(({ title }) => title)).toEqual([]);
  const names = glossary.flatMap(({ title, aliases }) => [title, ...aliases]);
  expect(names).toEqual([...new Set(names)]);
});

test('a symbol counts only on its own, and the longest term wins', () => {
  const titles = (text: string) => finderOf(glossary)(text).map(({ term }) => term.title);
  expect(titles('Digit size ν')).toEqual(['Digit size', 'Digit size']);
  expect(titles('Koblitz curves')[0]).toBe('Koblitz curve');
  expect(titles("It isn't a knot")).toEqual([]);
});

// Not every screen reader speaks a formula, and a column must have a name for all of them.
test("every column of a lesson's table is headed by a word", () => {
  const headers = lessons.flatMap(({ source }) => source.match(/^\|.*\|$(?=\n\|-)/gm) ?? []);
  const cells = headers.flatMap((header) => header.slice(1, -1).split('|'));
  expect(cells.length).toBeGreaterThan(0);
  expect(cells.filter((cell) => !cell.replace(/\$.*?\$/g, '').trim())).toEqual([]);
});
