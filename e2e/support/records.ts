// Each design's data/synthesis.csv and data/routing.csv: the cores that are measured, and what came of them.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvFormat, csvParse } from 'd3-dsv';
import { library } from '../../web/shared/hdl';
import { type Case, complete } from './core';
import { ROOT } from './system';

/** One of the two files. A row's cells after its parameters are empty until it has been measured. */
function recordFile<Column extends string>(name: string, figures: readonly Column[]) {
  const columns = ['curve', 'parameters', ...figures, 'rtl'] as const;
  type Cells = Record<(typeof columns)[number], string>;
  const pathOf = (design: string) => join(ROOT, 'wasm-core/designs', design, 'data', name);
  const COMMENTS = /^#.*\n/gm;
  return {
    read: (design: string) => csvParse(readFileSync(pathOf(design), 'utf8').replace(COMMENTS, '')) as Cells[],
    write(design: string, rows: Cells[]) {
      const before = readFileSync(pathOf(design), 'utf8');
      const comments = before.match(COMMENTS) ?? [];
      const after = `${comments.join('')}${csvFormat(rows, columns)}\n`;
      // Cargo builds the core again if the file is so much as touched.
      if (after !== before) writeFileSync(pathOf(design), after);
    },
  };
}

export const { read: readRows, write: writeRows } = recordFile('synthesis.csv', [
  'luts',
  'flip_flops',
  'levels',
]);
export const routingFile = recordFile('routing.csv', [
  'part',
  'seed',
  'megahertz',
  'luts',
  'flip_flops',
  'rams',
  'dsps',
  'path',
]);

export type Row = ReturnType<typeof readRows>[number];
type Named = Pick<Row, 'curve' | 'parameters'>;

/** The core that a row is about. */
export function caseOf(design: string, { curve, parameters }: Named): Case {
  const settings = parameters.split(' ').filter(Boolean);
  return { design, curve, parameters: Object.fromEntries(settings.map((setting) => setting.split('='))) };
}

/** A core as a row names it, with every parameter. Beside that, its cycles and the hashes that its RTL has at present. */
export function identify(job: Case) {
  const session = complete(job);
  const { design, curve, definition, config, cycles } = session.summary();
  const rtl = session.rtlHash(library);
  const routedRtl = session.routedHash(library);
  session.free();
  const settings = Object.entries(config).map(([name, value]) => `${name}=${value}`);
  return { design, curve: definition ?? curve, parameters: settings.join(' '), cycles, rtl, routedRtl };
}

export type Identity = ReturnType<typeof identify>;

export function isSameCore(one: Named, other: Named) {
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
