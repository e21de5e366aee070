import { expect, test } from 'vitest';
import { decimalOf, polynomialOf, shortHex } from './values';

test('hex is cut in the middle, and only if it must be', () => {
  expect(shortHex('0123456789', 10)).toBe('0123456789');
  expect(shortHex('0123456789', 6)).toBe('012…89');
});

test('polynomials are written highest power first', () => {
  expect(['0', '1', '0813'].map(polynomialOf)).toEqual(['0', '1', 'z¹¹+z⁴+z+1']);
});

test("signed registers are read in two's complement", () => {
  const read = (format: 'signed' | 'unsigned' | 'element') =>
    decimalOf({
      signal: { name: '', storage: 'register', format, width: 5 },
      hex: '1d',
      held: '1d',
      polynomial: null,
    });
  expect([read('signed'), read('unsigned'), read('element')]).toEqual(['−3', '29', undefined]);
});
