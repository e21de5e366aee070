// Reads the lessons and the glossary from their Markdown. docs/teaching.md has the format.

import { parse } from 'yaml';
import type { Config, Constraint, Edits, Project, ScoreTier, View } from '../../../wasm/core';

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
  title: string;
  text: string;
  /** What is shown once the reader has answered or acted. */
  sequel: string;
}

export interface Lesson {
  id: string;
  title: string;
  summary: string;
  steps: Step[];
}

export interface Term {
  id: string;
  title: string;
  text: string;
}

export const FIGURE = /\{\{(.+?)\}\}/g;

/** The heading and the text of the opening, and then of each section. */
function sections(file: string): [string, string][] {
  return file
    .split(/^#{1,2} /m)
    .slice(1)
    .map((section) => [section.split('\n', 1)[0] ?? '', section.replace(/.*/, '').trim()]);
}

export function readLesson(id: string, file: string): Lesson {
  const [opening, ...rest] = sections(file);
  const [title = '', summary = ''] = opening ?? [];
  const steps: Step[] = [];
  for (const [heading, body] of rest) {
    const [, block = '', prose = ''] = body.match(/^```yaml\n(.*?)```(.*)/s) ?? [];
    const own = parse(block) as Setting;
    const [text = '', sequel = ''] = prose.split(/^---$/m);
    const { design, curve, parameters, scalar, edits } = own.design ? own : (steps.at(-1) ?? own);
    const hardware = { design, curve, parameters, scalar, edits };
    steps.push({ ...hardware, ...own, title: heading, text, sequel });
  }
  return { id, title, summary, steps };
}

export function readGlossary(file: string): Term[] {
  return sections(file)
    .slice(1)
    .map(([title, text]) => ({
      id: title
        .toLowerCase()
        .replace('τ', 't')
        .replace(/[^a-z]+/g, '-'),
      title,
      text,
    }));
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
