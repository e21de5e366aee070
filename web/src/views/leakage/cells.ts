// What the rows under the toggles say: what really runs, and what a method reads.

import type { Guess, Report } from '../../../wasm/core';
import { spanEnd, spansOf } from '../../run/spans';
import { numeral } from '../../run/values';

export interface LabelledCycles {
  start: number;
  end: number;
  /** Its label, from the longest to the shortest. */
  texts: string[];
  kind: 'truth' | 'right' | 'wrong';
}

export function truthCells(report: Report): LabelledCycles[] {
  return spansOf(report).map(({ start, label }, index) => {
    // Of a label's two halves, the one that names a digit's value says more.
    const half = label.replace(label.includes(' is ') ? /: .*/ : /.*: /, '');
    const rightSide = label.replace(/.*← |\s/g, '');
    return { start, end: spanEnd(report, index), texts: [label, half, rightSide], kind: 'truth' };
  });
}

/** The digits of one step share a cell, the highest first. */
export function guessCells(report: Report, { digits }: Guess): LabelledCycles[] {
  return digits.flatMap(({ start, end }, position): LabelledCycles[] => {
    if (digits[position - 1]?.start === start) return [];
    const last = digits.findLastIndex((digit) => digit.start === start);
    const values = digits.slice(position, last + 1).map(({ value }) => value);
    const right = values.every((value, offset) => value === (report.digits[position + offset]?.value ?? 0));
    const mark = right ? '✓' : '✗';
    const numerals = values.map(numeral).toReversed().join(' ');
    return [{ start, end, texts: [`${numerals} ${mark}`, mark], kind: right ? 'right' : 'wrong' }];
  });
}
