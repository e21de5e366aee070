import { expect, test } from 'vitest';
import { stripPath } from './strips';

test('a bit strip has a bar for each run of ones', () => {
  expect(stripPath('0d', 5)).toBe('M1 0h2v1H1zM4 0h1v1H4z');
});
