import { expect, test } from 'vitest';
import { answer, paretoFront, quantity } from './space';

const at = (megahertz: number, mean: number) => ({ clock: { megahertz }, microseconds: mean / megahertz });
const point = (name: string, luts: number, mean: number, more = {}) => ({
  variant: { name },
  found: {
    mean,
    interval: mean,
    area: { luts, origin: 'estimated' },
    correct: true,
    ...at(100, mean),
    ...more,
  },
});
const POINTS = [
  point('slow', 10, 900, { fixedTime: true }),
  point('beaten', 30, 600, { fixedTime: true }),
  point('middle', 20, 500),
  point('tied', 25, 500),
  point('wrong', 5, 5, { correct: false }),
  point('fixed base', 40, 100, { fixedBase: true, fixedTime: true }),
];

test('the front holds the correct points that none beats', () => {
  for (const up of ['latency', 'throughput']) {
    const names = paretoFront(POINTS, quantity('area'), quantity(up)).map(({ variant }) => variant.name);
    expect(names).toEqual(['slow', 'middle', 'fixed base']);
  }
});

test.each([
  [{ goal: 'smallest', limit: 600 }, 'middle'],
  [{ goal: 'smallest', limit: 600, fixedTime: true }, 'beaten'],
  [{ goal: 'fastest', limit: 50 }, 'middle'],
  [{ goal: 'fastest', limit: 50, fixedBase: true }, 'fixed base'],
  [{ goal: 'fastest', limit: 9 }, undefined],
])('the answer to %j is %s', (question, name) => {
  expect(answer(question, POINTS).best?.variant.name).toBe(name);
});

test('the fastest core is that of the least time, unless one clock is assumed for all', () => {
  const points = [point('few cycles', 10, 500, at(50, 500)), point('fast clock', 10, 600, at(120, 600))];
  const fastest = { goal: 'fastest', limit: 10 };
  expect(answer(fastest, points).best?.variant.name).toBe('fast clock');
  expect(answer(fastest, points, 100).best?.variant.name).toBe('few cycles');
  expect(answer({ goal: 'smallest', limit: 5, microseconds: true }, points).best?.variant.name).toBe(
    'fast clock',
  );
});
