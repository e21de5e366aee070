// The work in a project: all of it but the cursor and the view. How two projects differ in it, in words.

import type { Form } from '../../shared/form';
import type { Project } from '../../wasm/core';

/** The parts of the work, each as a notice names it. */
const PARTS = {
  design: 'the design',
  curve: 'the curve',
  scalar: 'your scalar',
  point: 'your point',
  random: 'your random bits',
  parameters: 'your parameters',
  jobs: 'your number of jobs',
  reload: 'your curves to load',
  prefix: 'your prefix',
  formulas: 'your formulas',
  schedules: 'your schedule',
  programs: 'your program',
  explore: 'your comparison and sweep',
  exercise: 'the exercise',
  handIn: 'your ID and answer',
  worksheet: 'the sheet of exercises',
  lecture: 'the lecture',
};

export type Part = keyof typeof PARTS;
export const ALL_PARTS = Object.keys(PARTS) as Part[];
/** The parts that the sidebar and the header show. */
export const INPUTS: Part[] = [
  'design',
  'curve',
  'scalar',
  'point',
  'random',
  'parameters',
  'jobs',
  'reload',
  'prefix',
];
/** The parts whose entries stand each on its own, so that a further one replaces nothing. */
const TABLES: Part[] = ['parameters', 'formulas', 'schedules', 'programs'];

/** What the core fills in or leaves out when it reads a project. */
const IMPLIED: Record<string, unknown> = {
  basis: 'hardware',
  stride: 'cycle',
  cursor: 0,
  hint: '',
  answer: '',
  hideOptimize: false,
  personal: false,
  fixedTime: false,
  fixedBase: false,
};

/** A value in one spelling, whether the app made it or the core has read it. An empty one is `undefined`. */
function canonical(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const members = Object.entries(value)
    .filter(([name, member]) => member !== IMPLIED[name])
    .map(([name, member]) => [name, canonical(member)])
    .filter(([, member]) => member !== undefined)
    .sort(([a], [b]) => (String(a) < String(b) ? -1 : 1));
  return members.length > 0 ? members : undefined;
}

function areSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(canonical(a)) === JSON.stringify(canonical(b));
}

function partOf(project: Project, part: Part): unknown {
  const isEdit = part === 'formulas' || part === 'schedules' || part === 'programs';
  return isEdit ? project.edits?.[part] : project[part];
}

export function changedParts(before: Project, after: Project): Part[] {
  return ALL_PARTS.filter((part) => !areSame(partOf(before, part), partOf(after, part)));
}

/** Whether a project holds more than a choice of design and curve. */
export function holdsWork(project: Project): boolean {
  const { format, version, design, curve } = project;
  return changedParts({ format, version, design, curve }, project).length > 0;
}

/** Everything in a project that someone has typed, by its place. */
export function textsOf(project: Project): Map<string, string> {
  const { scalar, point, random, prefix, edits, explore, exercise, handIn, lecture } = project;
  const { title, task, hint } = exercise ?? {};
  const groups: Record<string, object | undefined> = {
    inputs: { scalar, point, random, prefix, curve: project.curve.includes('=') ? project.curve : undefined },
    reload: project.reload?.flatMap(({ curve, scalar }) => [curve.includes('=') ? curve : undefined, scalar]),
    formulas: edits?.formulas,
    programs: edits?.programs,
    variants: explore?.variants?.map(({ name }) => name),
    exercise: { title, task, hint },
    handIn,
    worksheet: project.worksheet?.tasks.flatMap((own) => [...textsOf(own).values()]),
    lecture: lecture && [lecture.title, ...lecture.slides.map(({ caption }) => caption)],
  };
  const texts = new Map<string, string>();
  for (const [group, members] of Object.entries(groups)) {
    for (const [name, text] of Object.entries(members ?? {})) if (text) texts.set(`${group}.${name}`, text);
  }
  return texts;
}

const LIST = new Intl.ListFormat('en-GB');

/** "the curve and your scalar". */
export function nameParts(parts: Part[]): string {
  return LIST.format(parts.map((part) => PARTS[part]));
}

/** What `before` had of a part and `after` has not, in words. */
function lossOf(part: Part, before: Project, after: Project): string | undefined {
  const had = partOf(before, part);
  const has = partOf(after, part);
  if (canonical(had) === undefined || areSame(had, has)) return undefined;
  if (part === 'design' || part === 'curve') {
    return String(had).includes('=') ? 'your own curve' : `${PARTS[part]} ${had}`;
  }
  if (!TABLES.includes(part)) return PARTS[part];

  const kept = new Map(Object.entries(has ?? {}));
  const lost = Object.entries(had ?? {}).filter(([name, value]) => !areSame(value, kept.get(name)));
  if (lost.length === 0) return undefined;
  const settings = lost.map((setting) => setting.join(' = ')).join(', ');
  return part === 'parameters' ? `${PARTS[part]} (${settings})` : PARTS[part];
}

/** What an action has done besides what it was asked for. */
export interface Replacement {
  /** How its notice starts: "Opening a file replaced". */
  lead: string;
  before: Project;
  /** The parts that the user meant to change, which need no mention. */
  asked: Part[];
  /** The form before it, if the defaults that it has adapted are to be named. */
  form?: Form;
}

/** The values that nobody has set, and that differ between two forms. */
function adaptedDefaults(project: Project, before: Form, after: Form): string[] {
  const adapted = project.scalar === undefined && before.defaultScalar !== after.defaultScalar;
  const names = adapted ? ['the example scalar'] : [];
  for (const { name, label, default: standard } of after.parameters) {
    const earlier = before.parameters.find((other) => other.name === name)?.default;
    const isGiven = project.parameters?.[name] !== undefined;
    if (!isGiven && earlier !== undefined && earlier !== standard) {
      names.push(`${label} (from ${earlier} to ${standard})`);
    }
  }
  return names;
}

/** A replacement's notice. It is empty if nothing needs to be said. `form` is that of the project `after` it. */
export function describeReplacement(replacement: Replacement, after: Project, form?: Form): string {
  const { lead, before, asked } = replacement;
  const unasked = ALL_PARTS.filter((part) => !asked.includes(part));
  const lost = unasked.flatMap((part) => lossOf(part, before, after) ?? []);
  const canCompare = replacement.form && form && before.design === after.design;
  const adapted = canCompare && replacement.form ? adaptedDefaults(after, replacement.form, form) : [];
  const named = [...lost, ...adapted];
  return named.length > 0 ? `${lead} ${LIST.format(named)}.` : '';
}
