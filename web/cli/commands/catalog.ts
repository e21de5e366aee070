// `presets` and `curves`: what may follow --preset and --curve.

import { formatSheet } from '../../shared/sheets';
import { catalog } from '../../wasm/core';
import { allPresets } from '../options';
import type { Json } from '../print';
import { print } from '../print';

export function presets(options: Json): void {
  const listed = allPresets().map(({ id, title, design, curve, parameters, scalar, jobs, reload }) => ({
    id,
    title,
    design,
    curve,
    parameters,
    scalar,
    jobs,
    reload,
  }));
  const rows = listed.map(({ id, design, curve, title }) => {
    const isDefinition = curve.includes('=');
    return [id, design, isDefinition ? 'its own' : curve, title];
  });
  const columns = ['Id', 'Design', 'Curve', 'Title'];
  const note = 'Start from one with --preset ID. Other options override it.';
  print(options, { presets: listed }, [formatSheet({ title: 'Presets', columns, rows, note }, 'text')]);
}

export function curves(options: Json): void {
  const { designs, curves: named } = catalog();
  const listed = named.map((curve) => {
    const running = designs.filter((design) => design.curves.includes(curve.name));
    return { ...curve, designs: running.map(({ about }) => about.name) };
  });
  const rows = listed.map(({ name, sec = '', prime, bits, designs }) => {
    const field = prime ? `GF(p), ${bits} bits` : `GF(2^${bits})`;
    return [name, sec, field, designs.join(', ') || 'none'];
  });
  const columns = ['Name', 'Also', 'Field', 'Designs'];
  const note = 'Choose one with --curve NAME, in any letter case.';
  print(options, { curves: listed }, [formatSheet({ title: 'Curves', columns, rows, note }, 'text')]);
}
