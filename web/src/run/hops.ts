// Which multiples of P the machine holds in a cycle, and that in words.

import type { Hop, Multiple, Report } from '../../wasm/core';
import { numeral } from './values';

/** "P", "−P", "6P", or "∞" for 0. */
export function nameOf({ j }: Pick<Multiple, 'j'>): string {
  if (j === 0) return '∞';
  return Math.abs(j) === 1 ? `${j < 0 ? '−' : ''}P` : `${numeral(j)}P`;
}

/** The hop that is under way, or else the latest one. */
export function hopAt({ maths }: Report, cycle: number): Hop | undefined {
  return maths.hops.findLast(({ start }) => start <= cycle);
}

function sumText({ terms: [left, right], sum }: Hop): string {
  const operation = right.j < 0 ? `− ${nameOf({ j: -right.j })}` : `+ ${nameOf(right)}`;
  return `${nameOf(left)} ${operation} = ${nameOf(sum)}`;
}

export function describeHop(hop: Hop): string {
  const { position, digit, terms, sum, doubled, line } = hop;
  const [left, right] = terms;
  const bit = `Digit ${position} of k is ${numeral(digit)}`;
  if (doubled) {
    const j = 2 * left.j + digit;
    return `${bit}: ${sumText(hop)}, and ${nameOf(doubled[0])} is doubled. Now j = ${j}, and the pair is ${nameOf({ j })} and ${nameOf({ j: j + 1 })}.`;
  }
  if (left.j === 0)
    return sum.j === 0
      ? `${bit}, and the sum is still infinity.`
      : `${bit}, so the sum starts as ${nameOf(sum)}.`;
  if (left.j === right.j)
    return `For the next digit, ${nameOf(left)} is doubled${line ? ' by its tangent' : ''}: ${nameOf(sum)}.`;
  return `${bit}, so a line ${right.j < 0 ? 'takes away' : 'adds'} ${nameOf({ j: Math.abs(right.j) })}: ${sumText(hop)}.`;
}

/** What the machine is doing about the mathematics in a cycle. */
export function describeWalk(report: Report, cycle: number): string {
  const hop = hopAt(report, cycle);
  const last = report.maths.hops.at(-1);
  if (!hop || !last) return 'The machine takes in k and P.';
  if (cycle < last.end) return describeHop(hop);
  const result = `${BigInt(`0x${report.summary.scalar}`)}P`;
  return cycle < report.last
    ? `That is ${result}, as a fraction. One division turns it into x and y.`
    : `Done: ${result}, after ${report.last} cycles.`;
}
