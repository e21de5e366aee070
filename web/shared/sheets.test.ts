import { csvParseRows } from 'd3-dsv';
import { expect, test } from 'vitest';
import { formatSheet } from './sheets';

const sheet = (name: string) => ({
  title: 'T',
  note: 'N',
  columns: ['Variant', 'Mean'],
  rows: [[name, 1234.5]],
});

test('a name stays text in CSV', () => {
  const rows = (name: string) => csvParseRows(formatSheet(sheet(name), 'csv', 'tauscope compare'));
  expect(rows('a, "b"\nc')).toEqual([
    ['Variant', 'Mean', 'Regenerate with'],
    ['a, "b"\nc', '1234.5', 'tauscope compare --format csv'],
  ]);
  for (const name of ['=1+1', '+1', '-1', '@A1', '\t=1']) expect(rows(name)[1][0]).toBe(`'${name}`);
});

test('a name stays text in LaTeX', () => {
  expect(formatSheet(sheet('[1]\\input{x} 5% & μ_1\n\n$^~#'), 'latex')).toContain(
    '{[}1]\\textbackslash{}input\\{x\\} 5\\% \\& $\\mu$\\_1 \\$\\textasciicircum{}\\textasciitilde{}\\# & 1,235 \\\\',
  );
});
