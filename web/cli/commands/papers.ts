// `papers`: the papers' tables beside their formulas and our figures.

import { formatSheet } from '../../shared/sheets';
import { paperSheet } from '../../shared/tables';
import * as core from '../../wasm/core';
import type { Json } from '../print';
import { announce, print } from '../print';

/** Our figure for each row of each table, where we have one. */
type Figures = (core.Ours | undefined)[][];

function figuresFor({ about, paper }: core.PaperEntry): Figures {
  return paper.tables.map((table, index) => {
    announce(`${about.name}, ${table.name}`);
    return table.rows.map((row, number) => row.ours && core.ours(about.name, index, number));
  });
}

function linesOf({ about, paper, scalars }: core.PaperEntry, figures: Figures): string[] {
  return [
    `${about.paper}\nOur means are over ${scalars} seeded scalars.\n`,
    ...paper.tables.map((table, index) => formatSheet(paperSheet(table, figures[index] ?? []), 'text')),
    'Where our copy of the paper needed a correction',
    ...paper.corrections.map(([where, what]) => `  ${where}: ${what}`),
    '',
  ];
}

function jsonOf({ about, paper, scalars }: core.PaperEntry, figures: Figures): object {
  const tables = paper.tables.map((table, index) => ({
    ...table,
    rows: table.rows.map(({ label, published, formula }, row) => ({
      label,
      published,
      formula,
      ours: figures[index]?.[row],
    })),
  }));
  const corrections = paper.corrections.map(([where, what]) => ({ where, what }));
  return { design: about.name, paper: about.paper, scalars, tables, corrections };
}

export function papers(design: string | undefined, options: Json): void {
  const name = design === undefined ? undefined : core.newProject(design).design;
  const chosen = core.papers().papers.filter(({ about }) => name === undefined || about.name === name);
  const computed = chosen.map((entry) => ({ entry, figures: figuresFor(entry) }));
  const entries = computed.map(({ entry, figures }) => jsonOf(entry, figures));
  const lines = computed.flatMap(({ entry, figures }) => linesOf(entry, figures));
  print(options, { papers: entries }, lines);
}
