// Reads the lessons from their Markdown. docs/teaching.md has the format.

import { parse } from 'yaml';
import type { Config, Constraint, Edits, Project, ScoreTier, View } from '../../../wasm/core';
import { sections } from './sections';

export interface Slip {
  /** As they would be typed. A figure in braces is the core's. */
  typed?: (string | number)[];
  set?: Config;
  reply: string;
}

/** What a step's block says. Without a design, it keeps the hardware and the inputs of the step before. */
export interface Setting {
  design: string;
  curve: string;
  parameters?: Config;
  scalar?: string | number;
  edits?: Edits;
  /** A cycle, or the first issue of a routine's operation. */
  at?: number | [string, string];
  view?: View;
  /** A CSS selector for what it points at. */
  look?: string;
  /** A CSS selector for what would give the answer away. It is hidden until that is known. */
  hide?: string;
  /** A figure to predict. */
  ask?: string;
  /** Typical wrong answers, or for a goal typical wrong settings, each with a reply to that mistake. */
  slips?: Slip[];
  /** Its number in links and in stored progress, if it came to a lesson that had been released. */
  number?: number;
  /** Something to do: to give a scalar or parameters, to move on by some cycles, or to press what it points at. */
  act?: { scalar?: string | number; set?: Config; cycles?: number; press?: boolean };
  exercise?: {
    quantity: string;
    hint: string;
    tiers?: ScoreTier[];
    constraints?: Constraint[];
    locked?: string[];
    hideOptimize?: boolean;
  };
}

export interface Step extends Setting {
  number: number;
  title: string;
  text: string;
  /** What is shown once the reader has answered or acted. */
  sequel: string;
}

export interface Lesson {
  id: string;
  title: string;
  summary: string;
  /** A list in Markdown, as is the reading. */
  aims: string;
  steps: Step[];
  reading: string;
}

/** A way through some of the lessons. */
export interface Route {
  id: string;
  title: string;
  summary: string;
  lessons: string[];
}

export const FIGURE = /\{\{(.+?)\}\}/g;

export function readLesson(id: string, file: string): Lesson {
  const [opening, ...rest] = sections(file);
  const [title = '', introduction = ''] = opening ?? [];
  const [summary = '', aims = ''] = introduction.split('\n\n');
  const [, reading = ''] = rest.pop() ?? [];
  let unnumbered = 0;
  const steps: Step[] = [];
  for (const [heading, body] of rest) {
    const [, block = '', prose = ''] = body.match(/^```yaml\n(.*?)```(.*)/s) ?? [];
    const own = parse(block) as Setting;
    const [text = '', sequel = ''] = prose.split(/^---$/m);
    const { design, curve, parameters, scalar, edits } = own.design ? own : (steps.at(-1) ?? own);
    const hardware = { design, curve, parameters, scalar, edits };
    steps.push({ ...hardware, ...own, number: own.number ?? unnumbered++, title: heading, text, sequel });
  }
  return { id, title, summary, aims, steps, reading };
}

/** A figure like `cycles digit=7`: the quantity, and the step's project with those changes. */
export function subjectOf(
  { design, curve, parameters, scalar, edits }: Setting,
  figure = '',
): [string, Project] {
  const [quantity = '', ...changes] = figure.trim().split(/\s+/);
  const given: Record<string, string> = Object.fromEntries(changes.map((change) => change.split('=')));
  const { curve: otherCurve = curve, scalar: k = scalar?.toString(), ...others } = given;
  return [
    quantity,
    {
      format: 'tauscope',
      version: 1,
      design,
      curve: otherCurve,
      parameters: { ...parameters, ...others },
      scalar: k,
      edits,
    },
  ];
}
