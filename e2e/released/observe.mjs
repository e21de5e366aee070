// What a release shows to the outside, through its package alone: `record.mjs` stores it, and the tests compare.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { join } from 'node:path';

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

export function completed(tauscope, project) {
  const session = new tauscope.Session(project);
  while (!session.compute(1 << 22));
  return session;
}

/** Cycles at the start, in the middle and at the end of a run. */
export function sampledCycles(last) {
  const cycles = [0, 1, 7, Math.floor(last / 3), Math.floor(last / 2) + 1, last - 1, last];
  return [...new Set(cycles.filter((cycle) => cycle >= 0 && cycle <= last))];
}

/** A digest of the named signals' values. A later release may have more signals, which do not change it. */
export function stateDigest(session, cycle, names) {
  const { signals } = session.state(cycle);
  return digest(names.map((name) => (name in signals ? signals[name] : 'missing')));
}

/** Each routine's operations as `id: text`, which is what a stored schedule's checksum covers. */
export function operationDigests(session) {
  const { routines } = session.report().program;
  const listed = (routine) => routine.operations.map(({ id, text }) => `${id}: ${text}`);
  return Object.fromEntries(routines.map((routine) => [routine.id, digest(listed(routine))]));
}

/** The ports of a bundle's top modules as Yosys elaborates them, each like `input 163 k_i`. */
export function ports(folder, sources, tops) {
  const described = tops.map((top) => {
    // With -lib only the module's header is elaborated.
    const script = `read_verilog -lib ${sources.find((path) => path.endsWith(`/${top}.v`))}; write_json`;
    const netlist = JSON.parse(
      execFileSync('yosys', ['-q', '-p', script], { cwd: folder, encoding: 'utf8' }),
    );
    const entries = Object.entries(netlist.modules[top].ports);
    return [
      top,
      entries.map(([name, { direction, bits }]) => `${direction} ${bits.length} ${name}`).join(', '),
    ];
  });
  return Object.fromEntries(described);
}

/** The top modules of a bundle: those that have a testbench. */
export function topsOf(files) {
  return files.flatMap(({ path }) => path.match(/^tb\/tb_(tauscope_(?:core|axi|top))\.v$/)?.[1] ?? []);
}

/** The `#define`s of the register header, which a converter lacks. */
export function registerDefinitions(files) {
  const header = files.find(({ path }) => path === 'driver/tauscope_registers.h');
  return [...(header?.text ?? '').matchAll(/^#define (\w+ .+)$/gm)].map(([, definition]) => definition);
}

/** These objects are keyed by data, such as the names of signals, and not by a format's fields. */
const DICTIONARIES = ['signals', 'config', 'utilization'];

/** Every path to a value in some JSON, with the value's type, like `points[].area.luts number`. */
export function keyPaths(value, path = '') {
  if (Array.isArray(value)) return [...new Set(value.flatMap((item) => keyPaths(item, `${path}[]`)))];
  if (value === null) return [`${path} null`];
  if (typeof value !== 'object' || DICTIONARIES.includes(path.split('.').at(-1))) {
    return [`${path} ${typeof value}`];
  }
  return Object.entries(value).flatMap(([key, inner]) => keyPaths(inner, path ? `${path}.${key}` : key));
}

/** What a command of a built checkout prints, whatever its exit status. It runs in this folder. */
export function printed(checkout, words) {
  const options = { cwd: import.meta.dirname, encoding: 'utf8', maxBuffer: 1 << 28 };
  try {
    return execFileSync(process.execPath, [join(checkout, 'dist/cli/tauscope.js'), ...words], options);
  } catch (failure) {
    if (failure.status === 1) return failure.stdout;
    throw failure;
  }
}

/** The flags in a command's help. */
export function flags(checkout, command) {
  const help = printed(checkout, [command, '--help']);
  return [...help.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)/gm)].flatMap((found) =>
    found.slice(1).filter(Boolean),
  );
}

/** An export with its methods, if it is a class. */
export function exported(tauscope) {
  const isPublic = (name) => name !== 'constructor' && !name.startsWith('__');
  return Object.entries(tauscope).flatMap(([name, value]) => {
    const methods = Object.getOwnPropertyNames(value.prototype ?? {}).filter(isPublic);
    return [name, ...methods.map((method) => `${name}.${method}`)];
  });
}

/** The names of the types that a package's declarations export, as its entry passes them on. */
export function typeNames(declarations) {
  return [...declarations.matchAll(/^export (?:interface|type) (\w+)/gm)].map(([, name]) => name).sort();
}
