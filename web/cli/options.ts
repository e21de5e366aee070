// From the command line's options to a project and its run.

import { existsSync } from 'node:fs';
import { count } from '../shared/format';
import { refusal } from '../shared/problems';
import { reloadOf } from '../shared/reload';
import {
  catalog,
  checkRandom,
  gallery,
  type LaterCurve,
  newProject,
  type Preset,
  type Project,
  readCount,
  readLink,
  readProject,
  readSchedules,
  readText,
  Session,
} from '../wasm/core';
import { read } from './files';
import { type KeyOptions, withKeys } from './keys';
import { progress } from './print';

export interface RunOptions extends KeyOptions {
  preset?: string;
  set?: string[];
  project?: string;
  random?: string;
  jobs?: string;
  reload?: string[];
  prefix?: string;
  formula?: string;
  schedule?: string[];
  program?: string;
}

export function parameters(settings: string[] = []): Record<string, string> {
  const pairs = settings.map((setting) => {
    const [name = '', ...value] = setting.split('=');
    if (value.length === 0)
      throw refusal('set', `"${setting}" has no value.`, 'Write it like --set digit=11.');
    return [name.trim().toLowerCase(), value.join('=')];
  });
  return Object.fromEntries(pairs);
}

/** `K-233`, or with a scalar `K-233@45`. */
function laterCurve(text: string): LaterCurve {
  const [curve = '', ...rest] = text.split('@');
  return { curve, scalar: rest.length > 0 ? rest.join('@') : undefined };
}

interface Bounds {
  least?: number;
  most?: number;
}

export function wholeNumber(field: string, text: string, { least = 0, most = 1e9 }: Bounds = {}): number {
  const number = readCount(text);
  if (number !== undefined && least <= number && number <= most) return number;
  throw refusal(field, `"${text}" is not a whole number in range.`, `Give one from ${least} to ${most}.`);
}

export function optionalNumber(field: string, text: string | undefined, bounds?: Bounds): number | undefined {
  return text === undefined ? undefined : wholeNumber(field, text, bounds);
}

export function stored(source: string): Project {
  const isLink = !existsSync(source) && /#|^v\d+\.[\w-]{24}/.test(source);
  return isLink ? readLink(source) : readProject(read('project', source));
}

function withFormulas(project: Project, path: string | undefined): Project {
  if (path === undefined) return project;
  const { family, sets } = gallery(project);
  if (sets.length === 0)
    throw refusal('formula', `The design ${project.design} has no formulas to replace.`, 'Leave it out.');
  const formulas = { ...project.edits?.formulas, [family]: readText('formula', read('formula', path)) };
  return { ...project, edits: { ...project.edits, formulas } };
}

function withProgram(project: Project, path: string | undefined): Project {
  if (path === undefined) return project;
  const { family, programs } = gallery(project);
  if (programs.length === 0)
    throw refusal('program', `The design ${project.design} runs no assembly program.`, 'Leave it out.');
  return {
    ...project,
    edits: { ...project.edits, programs: { [family]: readText('program', read('program', path)) } },
  };
}

/** Each file adds the routines that it holds. */
function withSchedules(project: Project, paths: string[] | undefined): Project {
  if (paths === undefined) return project;
  const schedules = { ...project.edits?.schedules };
  for (const path of paths) Object.assign(schedules, readSchedules(project, read('schedule', path)));
  return { ...project, edits: { ...project.edits, schedules } };
}

export function allPresets(): (Preset & { design: string })[] {
  const { designs } = catalog();
  return designs.flatMap(({ about, presets }) =>
    presets.map((preset) => ({ ...preset, design: about.name })),
  );
}

function presetProject(id: string): Project {
  const preset = allPresets().find((preset) => preset.id === id.trim().toLowerCase());
  if (!preset) throw refusal('preset', `There is no preset "${id}".`, 'List them with: tauscope presets');
  const { design, curve, parameters, scalar, jobs } = preset;
  return { ...newProject(design), curve, parameters, scalar, jobs, reload: reloadOf(preset) };
}

/** The project that the other options change: a stored one, a preset, or a design with every default. */
function startOf(design: string | undefined, { project, preset }: RunOptions): Project {
  const named = design === undefined ? undefined : newProject(design);
  const agreeing = (field: string, start: Project): Project => {
    if (!named || named.design === start.design) return start;
    const cause = `It is for the design ${start.design}, not ${named.design}.`;
    throw refusal(field, cause, 'Name the same design, or none.');
  };
  if (project !== undefined) return agreeing('project', stored(project));
  if (preset !== undefined) return agreeing('preset', presetProject(preset));
  if (named) return named;
  const names = catalog().designs.map(({ about }) => about.name);
  throw refusal(
    'design',
    'None was given.',
    `Name one of ${names.join(', ')}, or add --preset or --project.`,
  );
}

/** The project that the options describe. Options that are given replace those of `--project` or `--preset`. */
export function projectOf(design: string | undefined, options: RunOptions): Project {
  const base = startOf(design, options);
  const project: Project = {
    ...base,
    curve: options.curve ?? base.curve,
    parameters: { ...base.parameters, ...parameters(options.set) },
    scalar: options.scalar ?? base.scalar,
    point: options.point ?? base.point,
    random: options.random ?? base.random,
    prefix: options.prefix ?? base.prefix,
    jobs: optionalNumber('jobs', options.jobs) ?? base.jobs,
    reload: options.reload?.map(laterCurve) ?? base.reload,
  };
  // A key may change the curve, and the formulas decide which operations a schedule has. So the order matters.
  const keyed = withKeys(project, options);
  const programmed = withProgram(keyed, options.program);
  const formulated = withFormulas(programmed, options.formula);
  const scheduled = withSchedules(formulated, options.schedule);
  if (options.random !== undefined) checkRandom(scheduled);
  return scheduled;
}

export function complete(project: Project): Session {
  const session = new Session(project);
  while (!session.compute(1 << 16)) progress(`Cycle ${count(session.cycles())}`);
  return session;
}
