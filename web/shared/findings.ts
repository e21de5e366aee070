// What a campaign has found, in words.

import type { Assessment, Comparison, FaultCounts, Findings, KeyGuess, Sheet, Times } from '../wasm/core';
import { count, figure } from './format';

export const CAVEAT =
  'Simulated: a count of register bits plus Gaussian noise, with no glitches and no logic. What leaks here leaks in silicon too, and what does not may still.';

export type Grade = 'broken' | 'leaks' | 'holds';

export interface Verdict {
  grade: Grade;
  sentence: string;
}

/** "1 trace", or "1,000 traces". */
function many(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? '' : 's'}`;
}

function ofAssessment({ max, cycle, threshold, above, byChance }: Assessment, traces: number): Verdict {
  const peak = `After ${many(traces, 'trace')} the largest |t| is ${max.toFixed(1)}, in cycle ${count(cycle)}.`;
  if (above === 0)
    return { grade: 'holds', sentence: `No leak shows. ${peak} The threshold is ${threshold}.` };
  // A count of rare events seldom lies three of its standard deviations above its mean.
  const isChance = above <= Math.ceil(byChance + 3 * Math.sqrt(byChance)) && max < threshold + 1;
  const crossing = `${many(above, 'cycle')} above ${threshold}, where chance gives ${byChance.toPrecision(1)}`;
  return isChance
    ? { grade: 'holds', sentence: `This may be chance. ${peak} It has ${crossing}; try another seed.` }
    : { grade: 'leaks', sentence: `It leaks. ${peak} It has ${crossing}.` };
}

function gradeOf({ right, total, blind }: KeyGuess): Grade {
  if (right === total) return 'broken';
  const isNearerToAllThanToBlind = 2 * right > total + blind;
  return isNearerToAllThanToBlind ? 'leaks' : 'holds';
}

function ofGuess(guess: KeyGuess, traces: number, sufficed = traces): Verdict {
  const { right, total, blind } = guess;
  const grade = gradeOf(guess);
  const score = `${right} of ${total} after ${many(traces, 'trace')}, where a blind guess gets ${blind}.`;
  const sentences = {
    broken: `Every one of ${many(total, 'bit')} is read. ${many(sufficed, 'trace')} sufficed.`,
    leaks: `Most bits are read: ${score}`,
    holds: `The bits are not read: ${score}`,
  };
  return { grade, sentence: sentences[grade] };
}

function ofTimes({ counts, mean }: Times, keys: number): Verdict {
  const least = counts[0]?.[0] ?? 0;
  const most = counts.at(-1)?.[0] ?? 0;
  if (least === most)
    return { grade: 'holds', sentence: `Each of ${many(keys, 'key')} takes ${count(least)} cycles.` };
  const range = `from ${count(least)} to ${count(most)} cycles, and ${figure(mean)} on average`;
  return { grade: 'leaks', sentence: `The time follows the key: ${many(keys, 'key')} take ${range}.` };
}

function ofFaults({ harmless, refused, wrong }: FaultCounts, faults: number): Verdict {
  const shares = `${count(wrong)} gave a wrong point, ${count(refused)} no point, and ${count(harmless)} the right one`;
  return { grade: wrong > 0 ? 'broken' : 'holds', sentence: `Of ${many(faults, 'fault')}, ${shares}.` };
}

export function verdictOf({
  latest: { traces, tvla, key, timing, faults },
  sufficed,
}: Findings): Verdict | undefined {
  if (tvla) return ofAssessment(tvla, traces);
  if (key) return ofGuess(key, traces, sufficed);
  if (timing) return ofTimes(timing, traces);
  return faults && ofFaults(faults, traces);
}

const MARKS: Record<Grade, string> = { broken: 'broken', leaks: 'mostly read', holds: 'holds' };

/** The same for a cell of a table. */
function brief(findings: Findings | undefined): string {
  const { key, faults, traces } = findings?.latest ?? {};
  if (key) return `${MARKS[gradeOf(key)]}: ${key.right} of ${key.total}`;
  if (faults) return `${faults.wrong > 0 ? MARKS.broken : MARKS.holds}: ${faults.wrong} of ${traces} wrong`;
  return '';
}

/** The columns of that table before those of the attacks. */
export const COST_COLUMNS = ['Countermeasure', 'Cycles', 'LUTs', 'LUTs are'];

/** `cells` go row by row, and may stop short. */
export function comparisonSheet({ defences, attacks }: Comparison, cells: Findings[]): Sheet {
  const traces = many(attacks[0]?.campaign.traces ?? 0, 'trace');
  return {
    title: 'Attack against countermeasure',
    note: `The key bits that each attack has right after ${traces}, and the flipped bits that give a wrong point. Cycles and attacks are simulated.`,
    columns: [...COST_COLUMNS, ...attacks.map(({ title }) => title)],
    rows: defences.map(({ title, cycles, area }, row) => [
      title,
      cycles,
      Math.round(area.luts),
      area.origin,
      ...attacks.map((_, column) => brief(cells[row * attacks.length + column])),
    ]),
  };
}
