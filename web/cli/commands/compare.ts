// `compare`: the variants of a project's comparison.

import { refusal } from '../../shared/problems';
import { essentials, regenerate } from '../../shared/regenerate';
import { formatSheet } from '../../shared/sheets';
import { SCALARS } from '../../shared/space';
import type { Row } from '../../shared/tables';
import { comparison, publicationOf } from '../../shared/tables';
import * as core from '../../wasm/core';
import { optionalNumber, stored } from '../options';
import { print } from '../print';
import type { Tabular } from './measuring';
import { measureAll } from './measuring';

export async function compare(options: Tabular & { project: string }): Promise<void> {
  const base = stored(options.project);
  const explore = {
    ...base.explore,
    scalars: optionalNumber('scalars', options.scalars) ?? base.explore?.scalars,
  };
  const { variants = [], scalars = SCALARS } = explore;
  if (variants.length === 0)
    throw refusal(
      'project',
      'It holds no comparison.',
      'Add variants on the Compare page, and save it again.',
    );
  const { publications } = core.papers();
  const ours = variants.filter(({ published }) => published === undefined);
  const measured = await measureAll(ours, scalars, false);
  const rows = variants.map((variant): Row => {
    const own = measured[ours.indexOf(variant)];
    if (own) return own;
    const published = publicationOf(variant, publications);
    return published ? { variant, published } : { variant, reason: 'No such row is known.' };
  });
  const command = regenerate('compare', core.writeLink(essentials('compare', { ...base, explore })));
  const entries = rows.map(({ variant: { name, design, curve }, found, published, reason }) => ({
    name,
    design,
    curve,
    ...found,
    published: published && { cycles: published.cycles, area: published.area },
    reason,
  }));
  print(options, { rows: entries }, [
    formatSheet(comparison('Comparison', rows, scalars), options.format, command),
  ]);
  if (rows.some(({ reason }) => reason !== undefined)) process.exitCode = 1;
}
