// The rules of the app's structure, which docs/architecture.md states.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';
import { core } from '../e2e/support/core';

/** A folder of web/src/ imports only from those before it. */
const LAYERS = ['styles', 'core', 'run', 'state', 'ui', 'views', 'panels', 'designs', 'pages', 'gallery'];
const DESIGN_LIST = 'src/designs/index.ts';
const DESIGNS = core.catalog().designs.map(({ about }) => about.name);

const read = (file: string) => readFileSync(join(import.meta.dirname, file), 'utf8');
const exists = (file: string) => existsSync(join(import.meta.dirname, file));

function filesIn(folder: string) {
  const names = readdirSync(join(import.meta.dirname, folder), { recursive: true, encoding: 'utf8' });
  const sources = names.filter((name) => /\.(tsx?|css)$/.test(name) && !name.endsWith('.test.ts'));
  return sources.map((name) => posix.join(folder, name.replaceAll('\\', '/')));
}

/** Every import of a file: static or dynamic, of values or of types. A package keeps its name. */
function importsOf(from: string) {
  const imports: { from: string; to: string; typesOnly: boolean }[] = [];
  const add = (specifier: string, typesOnly: boolean) => {
    const path = posix.join(posix.dirname(from), specifier.replace(/\.js$|\?.*/, ''));
    const file = [`${path}.ts`, `${path}.tsx`, `${path}/index.ts`].find(exists) ?? path;
    imports.push({ from, to: specifier.startsWith('.') ? file : specifier, typesOnly });
  };
  new Visitor({
    ImportDeclaration: (node) => add(node.source.value, node.importKind === 'type'),
    ImportExpression: ({ source }) => source.type === 'Literal' && add(String(source.value), false),
    ExportAllDeclaration: (node) => add(node.source.value, node.exportKind === 'type'),
    ExportNamedDeclaration: (node) => node.source && add(node.source.value, node.exportKind === 'type'),
  }).visit(parseSync(from, read(from)).program);
  return imports;
}

const FILES = ['src', 'cli', 'shared', 'offline'].flatMap(filesIn);
const IMPORTS = FILES.filter((file) => !file.endsWith('.css')).flatMap(importsOf);

/** The imports that break a rule, in words. */
function breaches(isBreach: (entry: (typeof IMPORTS)[number]) => boolean) {
  return IMPORTS.filter(isBreach).map(({ from, to }) => `${from} imports ${to}`);
}

const layerOf = (file: string) => file.match(/^src\/(\w+)\//)?.[1];
const designOf = (file: string) => file.match(/^src\/designs\/([^/]+)\//)?.[1];

test('every folder is a layer, and imports point down', () => {
  expect(new Set(FILES.flatMap((file) => layerOf(file) ?? []))).toEqual(new Set(LAYERS));
  const height = (file: string) =>
    file === 'src/main.tsx' ? LAYERS.length : LAYERS.indexOf(layerOf(file) ?? '');
  expect(breaches(({ from, to }) => height(to) > height(from))).toEqual([]);
});

test('no files or folders import one another in a circle', () => {
  // An import ties the two entries of the deepest folder that holds both of its ends.
  const ties = IMPORTS.filter(({ to }) => FILES.includes(to)).map(({ from, to }) => {
    const fromParts = from.split('/');
    const toParts = to.split('/');
    const depth = fromParts.findIndex((part, index) => part !== toParts[index]) + 1;
    return { from: fromParts.slice(0, depth).join('/'), to: toParts.slice(0, depth).join('/') };
  });
  // A tie is on no circle if nothing leads to it, or nothing on from it. Only circles outlast the removal of such ties.
  let left = ties;
  let before = Number.POSITIVE_INFINITY;
  while (left.length < before) {
    before = left.length;
    const starts = new Set(left.map(({ from }) => from));
    const ends = new Set(left.map(({ to }) => to));
    left = left.filter(({ from, to }) => ends.has(from) && starts.has(to));
  }
  expect(ties.length).toBeGreaterThan(0);
  expect([...new Set(left.map(({ from, to }) => `${from} imports ${to}`))]).toEqual([]);
});

test('views are pure: they reach neither the store nor the core', () => {
  const isPure = (file: string) => /^(src\/(run|ui|views|designs\/[^/]+\/views)|shared)\//.test(file);
  const impure = breaches(({ from, to, typesOnly }) => {
    if (!isPure(from)) return false;
    if (to.startsWith('wasm/')) return !typesOnly;
    return to === 'zustand' || to === 'comlink' || (to.startsWith('src/') && !isPure(to));
  });
  expect(impure).toEqual([]);
});

test("only the list imports a design's files, and it has every design", () => {
  const enters = ({ from, to }: (typeof IMPORTS)[number]) =>
    designOf(to) !== undefined && designOf(to) !== designOf(from);
  expect(breaches((entry) => enters(entry) && entry.from !== DESIGN_LIST)).toEqual([]);
  expect(new Set(IMPORTS.filter(enters).map(({ to }) => designOf(to)))).toEqual(new Set(DESIGNS));
});

test.each(DESIGNS)('nothing outside its folder and the list names %s', (design) => {
  // A kind of unit may have a design's name, as the converter does. Then only the bare name counts.
  const isUnit = read('src/styles/theme.css').includes(`.tone-${design}`);
  const mention = isUnit ? new RegExp(`['"\`]${design}['"\`]`) : new RegExp(`\\b${design}\\b`, 'i');
  const outside = FILES.filter((file) => file !== DESIGN_LIST && designOf(file) !== design);
  expect(outside.filter((file) => mention.test(read(file)))).toEqual([]);
});

test.each(DESIGNS)('%s has examples of its views', (design) => {
  expect(exists(`src/designs/${design}/examples.tsx`)).toBe(true);
});
