// From the command line's options to a project and its run.

import { existsSync } from 'node:fs';
import { inputsOf, isKey } from '../shared/keys';
import { refusal } from '../shared/problems';
import {
  catalog,
  form,
  gallery,
  newProject,
  type Preset,
  type Project,
  readKey,
  readLink,
  readProject,
  readSchedules,
  readText,
  Session,
} from '../wasm/core';
import { read } from './files';

export interface RunOptions {
  preset?: string;
  curve?: string;
  set?: string[];
  project?: string;
  scalar?: string;
  point?: string;
  key?: string;
  jobs?: string;
  prefix?: string;
  formula?: string;
  schedule?: string;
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

export function wholeNumber(field: string, text: string, max = 1e9): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= max) return Number(text);
  throw refusal(field, `"${text}" is not a whole number in range.`, `Give one from 0 to ${max}.`);
}

export function optionalNumber(field: string, text: string | undefined): number | undefined {
  return text === undefined ? undefined : wholeNumber(field, text);
}

export function stored(source: string): Project {
  const isLink = !existsSync(source) && /#|^v\d+\.[\w-]{24}/.test(source);
  return isLink ? readLink(source) : readProject(read('project', source));
}

/** The key in PEM that an option gives, if it gives one. `--key` names a file; the others take PEM or a file of it. */
function pemOf(field: 'key' | 'scalar' | 'point', given: string | undefined): string | undefined {
  if (given === undefined || isKey(given)) return given;
  const namesFile = field === 'key' || /\.(pem|key|pub)$/i.test(given);
  return namesFile ? readText(field, read(field, given)) : undefined;
}

/** Takes the keys among the inputs. They must agree with one another, and with --curve. */
function withKeys(project: Project, options: RunOptions): Project {
  let keyed = project;
  let curve = options.curve;
  for (const field of ['key', 'scalar', 'point'] as const) {
    const pem = pemOf(field, options[field]);
    if (pem === undefined) continue;
    const inputs = inputsOf(readKey(field, pem), field);
    if (curve !== undefined && form({ ...project, curve }).curve !== inputs.curve) {
      const cause = `The key is for ${inputs.curve}, not for ${curve}.`;
      throw refusal(field, cause, 'Leave out --curve, or give keys of one curve.');
    }
    const gives = inputs.scalar ? 'scalar' : 'point';
    if (field === 'key' && options[gives] !== undefined) {
      throw refusal(field, `The key gives the ${gives}, and so does another option.`, 'Leave one out.');
    }
    keyed = { ...keyed, ...inputs };
    curve = inputs.curve;
  }
  return keyed;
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

function withSchedules(project: Project, path: string | undefined): Project {
  if (path === undefined) return project;
  const schedules = { ...project.edits?.schedules, ...readSchedules(project, read('schedule', path)) };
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
  return { ...newProject(design), curve, parameters, scalar, jobs };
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
    prefix: options.prefix ?? base.prefix,
    jobs: optionalNumber('jobs', options.jobs) ?? base.jobs,
  };
  // A key may change the curve, and the formulas decide which operations a schedule has. So the order matters.
  const keyed = withKeys(project, options);
  const programmed = withProgram(keyed, options.program);
  const formulated = withFormulas(programmed, options.formula);
  return withSchedules(formulated, options.schedule);
}

export function complete(project: Project): Session {
  const session = new Session(project);
  while (!session.compute(1 << 24));
  return session;
}
