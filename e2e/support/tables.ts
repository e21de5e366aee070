// The tables of docs/figures.md that are written from the designs' data/synthesis.csv and data/routing.csv.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { count, figure } from '../../web/shared/format';
import { fitSheet } from '../../web/shared/tables';
import { type Case, presets, core as tauscope } from './core';
import { caseOf, type Identity, identify, routingFile, storedFigures } from './records';
import { rivalRows } from './rivals';
import { FORMS } from './synthesis';
import { ROOT } from './system';

export const PAGE = join(ROOT, 'docs/figures.md');

const identities = new Map<string, Identity>();

/** A core's stored figures and its cycles, and a way to print one of them. */
function figures(job: Case) {
  const key = JSON.stringify(job);
  const core = identities.get(key) ?? identify(job);
  identities.set(key, core);
  const stored = storedFigures(core);
  const { luts = 0, flipFlops = 0, levels = 0 } = stored ?? {};
  const cell = (text: string) => (stored ? `${text}${stored.stale ? '†' : ''}` : 'not measured');
  return { luts, flipFlops, levels, cycles: core.cycles, cell };
}

function areaCells(job: Case) {
  const { luts, flipFlops, levels, cycles, cell } = figures(job);
  return [cell(count(luts)), cell(count(flipFlops)), cell(count(levels)), count(cycles)];
}

/** `ecm` on B-163, with LUTs × levels × cycles. */
export function pipeline(stages: number) {
  const job = { design: 'ecm', curve: 'B-163', parameters: { stages } };
  const found = figures(job);
  return { ...found, job, product: found.luts * found.levels * found.cycles };
}

function pipelineRow(stages: number) {
  const { job, product, cell } = pipeline(stages);
  return [String(stages), ...areaCells(job), cell(product.toExponential(2).replace('+', ''))];
}

function converterRow({ title, ...form }: (typeof FORMS)[number]) {
  const depths = ['K-163', 'K-233', 'K-283'].map((curve) => {
    const { levels, cell } = figures({
      design: 'converter',
      curve,
      parameters: { ...form, adders: 'ripple' },
    });
    return cell(count(levels));
  });
  return [title, ...depths];
}

const COUNTERMEASURES: Record<string, tauscope.Config> = {
  None: {},
  'Random coordinates': { coordinates: 'random' },
  'Scalar blinded with 32 bits': { blinding: 32 },
  'Scalar blinded with 128 bits': { blinding: 128 },
  'Masked addresses': { addresses: 'masked' },
  'Result checked': { 'check-result': true },
  'All four, with 128 bits: `p256-hardened`': {
    coordinates: 'random',
    blinding: 128,
    addresses: 'masked',
    'check-result': true,
  },
};

function countermeasureRow([title, parameters]: [string, tauscope.Config]) {
  const job = { design: 'custom', curve: 'P-256', parameters: { validate: true, ...parameters } };
  const [luts, flipFlops, , cycles] = areaCells(job);
  return [title, cycles, luts, flipFlops];
}

/** Those of some figures that the page does not have. */
export function missingOnPage(numbers: number[]) {
  const cells = readFileSync(PAGE, 'utf8').match(/\d[\d,]*\d|\d/g) ?? [];
  return numbers.filter((number) => !new Set(cells).has(count(number)));
}

/** The parameters of a core that do not have their default. */
function departures(job: Case) {
  const { parameters } = identify(job);
  const plain = identify({ ...job, parameters: {} }).parameters.split(' ');
  return parameters
    .split(' ')
    .filter((setting) => !plain.includes(setting))
    .map((setting) => `\`${setting}\``)
    .join(' ');
}

function routedRows(design: string) {
  return routingFile.read(design).map((row) => {
    const job = caseOf(design, row);
    const { cycles, routedRtl } = identify(job);
    const megahertz = Number(row.megahertz);
    const mark = row.rtl === routedRtl ? '' : '†';
    const microseconds = Number((cycles / megahertz).toPrecision(3));
    const numbers = [megahertz, Number(row.luts), Number(row.flip_flops), microseconds];
    const cells = numbers.map((number) => (row.rtl ? `${figure(number)}${mark}` : 'not routed'));
    return [`\`${design}\``, row.curve, departures(job), ...cells];
  });
}

/** The page with the rows of those tables written anew. Each table is found by the start of its heading. */
export function withCurrentTables(page: string) {
  const tables = {
    '| Design | Preset |': presets.map((job) => [`\`${job.design}\``, job.title, ...areaCells(job)]),
    '| Design | Curve | Parameters |': tauscope
      .catalog()
      .designs.flatMap(({ about }) => routedRows(about.name)),
    '| Design | Runs |': fitSheet(tauscope.fits()).rows.map(([design, ...cells]) => [
      `\`${design}\``,
      ...cells,
    ]),
    '| Curve | Core |': rivalRows(),
    '| Countermeasure |': Object.entries(COUNTERMEASURES).map(countermeasureRow),
    '| L | LUTs |': [1, 2, 3, 4, 5, 6, 7, 8].map(pipelineRow),
    '| Form | K-163 |': FORMS.map(converterRow),
  };
  const lines = page.split('\n');
  for (const [heading, rows] of Object.entries(tables)) {
    const top = lines.findIndex((line) => line.startsWith(heading));
    if (top < 0) throw new Error(`${PAGE} has no table "${heading}"`);
    const firstRow = top + 2;
    const end = lines.indexOf('', top);
    lines.splice(firstRow, end - firstRow, ...rows.map((row) => `| ${row.join(' | ')} |`));
  }
  return lines.join('\n');
}
