// What the lessons say, against the core.

import { expect, test } from 'vitest';
import { FIGURE, subjectOf } from '../web/src/pages/learn/format';
import { core } from './support/core';
import { figure, glossary, lessons } from './support/lessons';

const steps = lessons.flatMap(({ steps }) => steps);
const textOf = (step: (typeof steps)[0]) => [step.text, step.sequel, step.exercise?.hint].join('\n');
const number = (id: string, index: number, text: string) =>
  Number(figure(lessons.filter((lesson) => lesson.id === id)[0].steps[index], text));

test('each of twelve lessons starts on a toy, reaches a real curve, and ends in an exercise with a hint', () => {
  expect(lessons).toHaveLength(12);
  for (const { steps } of lessons) {
    expect([steps[0].curve, steps.map(({ curve }) => curve).join()]).toEqual([
      expect.stringMatching(/-\d\d?$/),
      expect.stringMatching(/-\d{3}/),
    ]);
    expect(steps.slice(0, -1).filter(({ look, ask, act }) => !look || !(ask || act))).toEqual([]);
    expect(steps.at(-1)?.exercise?.hint).toMatch(/\.$|\?$/);
  }
});

test("a number in a lesson is the core's, or one of its step's own inputs", () => {
  for (const { source, steps } of lessons) {
    const blocks = [...source.matchAll(/```yaml(.*?)```/gs)].map(([, block]) =>
      block.replace(/hint: .*/, ''),
    );
    for (const [index, step] of steps.entries()) {
      for (const [, text] of textOf(step).matchAll(FIGURE)) expect(figure(step, text)).not.toBe('');
      const inputs = `0 1 2 ${blocks[index]} ${step.scalar} ${JSON.stringify(step.parameters)}`.match(/\d+/g);
      // Formulas and code are left out, and so are names such as K-163.
      const prose = textOf(step).replace(/\{\{.*?\}\}|\$\$.*?\$\$|\$.*?\$|`.*?`|[A-Z]-?\d+/gs, '');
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

/** For each question in order, what a reader gets who makes the usual slip. A figure in braces is the core's. */
const SLIPS: Record<string, string[][]> = {
  curve: [
    ['21', '32'],
    ['10', '12', '22'],
    ['{x scalar=11}', '{x scalar=3}', '{x scalar=4}', '{x scalar=7}', '{x scalar=1}', '{y scalar=28}', '14'],
  ],
  bases: [
    ['4', '6', '31'],
    ['{normal:0}', '{normal:2}', '{polynomial:1}'],
    ['2', '3'],
    ['0001010111001', '0100010101110', '{normal:1}', '{normal:4}'],
  ],
  multiplier: [['7', '8', '17']],
  inversion: [
    ['5', '13', '21'],
    ['9', '10', '163'],
    ['10', '11', '13'],
  ],
  ladder: [['2', '10', '13']],
  pipeline: [['4', '6', '8']],
  frobenius: [
    ['2', '3'],
    ['{weight}', '{digits}'],
    ['1 1 0', '1 0 -1 0', '0 1 0 0 0 1', '1 0 0 0 1'],
  ],
  folding: [
    ['18', '13'],
    ['104', '55', '{product:double}'],
  ],
  carries: [['1', '3']],
  verilog: [
    ['13', '4'],
    ['367', '369'],
  ],
};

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
  verilog: [{ digit: 47 }, { multipliers: 2 }, { digit: 24, validate: false }],
};

test.each(lessons)('in $title the likely wrong answers fail', ({ id, steps }) => {
  const slips = [...(SLIPS[id] ?? [])];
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
    const typed = (slip: string) => slip.replace(/\{(.*)\}/, (_, name) => figure(step, name));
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
      : (slips.shift() ?? []).map((slip) => ({ ...start, handIn: { answer: typed(slip) } }));
    expect(attempts.length, step.title).toBeGreaterThan(1);
    const passing = attempts.filter((attempt) => marker.grade(attempt).score > 0);
    expect(
      passing.map(({ parameters, handIn }) => handIn ?? parameters),
      step.title,
    ).toEqual([]);
  }
  expect(slips).toEqual([]);
});

test('every link leads to a term of the glossary, and every term is linked to', () => {
  const text = [...steps.map(textOf), ...glossary.map((term) => term.text)].join();
  const targets = new Set([...text.matchAll(/\]\(#(.*?)\)/g)].map(([, id]) => id));
  expect([...targets].sort()).toEqual(glossary.map(({ id }) => id).sort());
});
