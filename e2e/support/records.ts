// Each design's data/synthesis.csv: the list of its cores that are synthesized, and what came of them.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvFormat, csvParse } from 'd3-dsv';
import { library } from '../../web/shared/hdl';
import { type Case, complete } from './core';
import { ROOT } from './system';

const COLUMNS = ['curve', 'parameters', 'luts', 'flip_flops', 'levels', 'rtl'] as const;
const HEADER = `# What Yosys made of the presets and of further samples, with the hash of the RTL that it was given.
# To add a sample, write a line like "K-163,digit=4,,,,". npm run bench measures it, and any row that is stale.
`;

/** A row's last four cells are empty until it has been measured. */
export type Row = Record<(typeof COLUMNS)[number], string>;

const pathOf = (design: string) => join(ROOT, 'wasm-core/designs', design, 'data/synthesis.csv');

export function readRows(design: string): Row[] {
  const withoutComments = readFileSync(pathOf(design), 'utf8').replace(/^#.*\n/gm, '');
  return csvParse<keyof Row>(withoutComments);
}

export function writeRows(design: string, rows: Row[]) {
  writeFileSync(pathOf(design), `${HEADER}${csvFormat(rows, COLUMNS)}\n`);
}

/** The core that a row is about. */
export function caseOf(design: string, { curve, parameters }: Row): Case {
  const settings = parameters.split(' ').filter(Boolean);
  return { design, curve, parameters: Object.fromEntries(settings.map((setting) => setting.split('='))) };
}

/** A core as a row names it, with every parameter. Beside that, its cycles and the hash that its RTL has at present. */
export function identify(job: Case) {
  const session = complete(job);
  const { design, curve, definition, config, cycles } = session.summary();
  const rtl = session.rtlHash(library);
  session.free();
  const settings = Object.entries(config).map(([name, value]) => `${name}=${value}`);
  return { design, curve: definition ?? curve, parameters: settings.join(' '), cycles, rtl };
}

export type Identity = ReturnType<typeof identify>;

export function isSameCore(one: Identity | Row, other: Identity | Row) {
  return one.curve === other.curve && one.parameters === other.parameters;
}

/** What is stored about a core, if it has been measured. */
export function storedFigures(core: Identity) {
  const row = readRows(core.design).find((other) => isSameCore(other, core));
  if (!row?.luts) return undefined;
  return {
    luts: Number(row.luts),
    flipFlops: Number(row.flip_flops),
    levels: Number(row.levels),
    stale: row.rtl !== core.rtl,
  };
}
