// What the lessons say, against the core.

import { expect, test } from 'vitest';
import { FIGURE } from '../web/src/pages/learn/format';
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

test('every link leads to a term of the glossary, and every term is linked to', () => {
  const text = [...steps.map(textOf), ...glossary.map((term) => term.text)].join();
  const targets = new Set([...text.matchAll(/\]\(#(.*?)\)/g)].map(([, id]) => id));
  expect([...targets].sort()).toEqual(glossary.map(({ id }) => id).sort());
});
