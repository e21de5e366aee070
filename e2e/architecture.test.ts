// The rules of docs/architecture.md for the Rust crates and for hdl/. Those of the app are tested beside it.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, succeed } from './support/system';

const CORE = join(ROOT, 'wasm-core');
const metadata = JSON.parse(await succeed(['cargo', 'metadata', '--no-deps', '--format-version', '1'], CORE));

const shortName = (name: string) => name.replace('tauscope-', '');
const crates = metadata.packages.map(({ name, manifest_path, dependencies }) => ({
  name: shortName(name),
  folder: dirname(manifest_path),
  uses: dependencies.filter(({ path }) => path).map((dependency) => shortName(dependency.name)),
}));
const designs: string[] = readdirSync(join(CORE, 'designs'));
const shared = crates.filter(({ name }) => !designs.includes(name));

/** A crate's source files, without comments and without the tests at their ends. */
function sources(folder: string) {
  const paths = readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' });
  return paths
    .filter((path) => path.endsWith('.rs'))
    .map((path) => {
      const [code] = readFileSync(join(folder, 'src', path), 'utf8').split('#[cfg(test)]');
      return { path, code: code.replace(/^\s*\/\/.*$/gm, '') };
    });
}

/** The first name of each path that follows `crate::`, be it one or a list in braces. */
function firstNames(code: string, root: string) {
  const lists = code.matchAll(new RegExp(`(?<![$\\w])${root}::(\\w+|\\{[^;]*\\})`, 'g'));
  return [...lists].flatMap(
    ([, list]) => list.replace(/::\{[^{}]*\}|::\w+| as \w+/g, '').match(/\w+/g) ?? [],
  );
}

/** For each top-level module of a crate, those that it imports. What the root defines itself counts as `lib`. */
function moduleGraph(folder: string) {
  const files = sources(folder);
  const root = files.find(({ path }) => path === 'lib.rs')?.code ?? '';
  const owners = new Map<string, string>();
  for (const [, module] of root.matchAll(/^(?:pub )?mod (\w+);/gm)) owners.set(module, module);
  const graph = new Map([['lib', new Set(owners.keys())]]);
  for (const [, module, items] of root.matchAll(/^pub use (?:crate::)?(\w+)::([^;]+);/gm)) {
    for (const item of items.match(/\w+/g) ?? []) if (!owners.has(item)) owners.set(item, module);
  }

  for (const { path, code } of files.filter((file) => file.path !== 'lib.rs')) {
    const [top, below] = path.replace(/\.rs$/, '').split(sep);
    const isTopLevel = below === undefined || below === 'mod';
    const names = [...firstNames(code, 'crate'), ...(isTopLevel ? firstNames(code, 'super') : [])];
    const imported = names.map((name) => owners.get(name) ?? 'lib').filter((module) => module !== top);
    graph.set(top, new Set([...(graph.get(top) ?? []), ...imported]));
  }
  return graph;
}

/** One circle of a graph, if it has any. */
function findCycle(graph: Map<string, Set<string>>) {
  const cleared = new Set<string>();
  const visit = (path: string[]): string[] | undefined => {
    const node = path[path.length - 1];
    if (path.indexOf(node) < path.length - 1) return path.slice(path.indexOf(node));
    if (cleared.has(node)) return undefined;
    for (const next of graph.get(node) ?? []) {
      const found = visit([...path, next]);
      if (found) return found;
    }
    cleared.add(node);
    return undefined;
  };
  return [...graph.keys()].map((node) => visit([node])).find(Boolean);
}

test('a cycle is found where there is one', () => {
  const graph = new Map(Object.entries({ a: new Set(['b']), b: new Set(['c']), c: new Set(['b']) }));
  expect(findCycle(graph)).toEqual(['b', 'c', 'b']);
  expect(moduleGraph(join(CORE, 'kit')).get('harness')).toContain('hardware');
});

test.each(crates)('the top-level modules of $name import one way', ({ folder }) => {
  expect(findCycle(moduleGraph(folder))).toBeUndefined();
});

test('each crate knows only those above it in the map', () => {
  const page = readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8');
  const table = page.slice(page.indexOf('| Crate |')).split('\n\n')[0];
  const order = [...table.matchAll(/^\| `(\w+)/gm)].map(([, name]) => name);
  const row = (name: string) => order.indexOf(designs.includes(name) ? 'designs' : name);
  for (const { name, uses } of crates) {
    expect(row(name), name).toBeGreaterThanOrEqual(0);
    // The one design that is part of another.
    const others = uses.filter((used) => !(name === 'fap' && used === 'converter'));
    expect(
      others.filter((used) => row(used) >= row(name)),
      name,
    ).toEqual([]);
  }
});

test('no shared crate but the registry knows a design', () => {
  const mention = new RegExp(`"(${designs.join('|')})["/]|\\b(design|Choose) (${designs.join('|')})\\b`);
  const others = shared.filter(({ name }) => name !== 'registry');
  expect(others.flatMap(({ uses }) => uses).filter((used) => designs.includes(used))).toEqual([]);
  const naming = others.flatMap(({ folder }) => {
    const files = sources(folder).filter(({ code }) => mention.test(code));
    return files.map(({ path }) => relative(CORE, join(folder, path)));
  });
  expect(naming).toEqual([]);
});

test('the core does no I/O', () => {
  const libraries = crates.filter(({ name }) => name !== 'bindgen');
  const files = libraries.flatMap(({ folder }) => sources(folder));
  const doingIo = files.filter(({ code }) => /std::(fs|net|env|process|time)|println!/.test(code));
  expect(doingIo.map(({ path }) => path)).toEqual([]);
});
