// `leakage`: what can be read of k from the bits that toggle.

import { Leakage } from '../../wasm/core';
import type { Output } from '../files';
import { protect, write } from '../files';
import type { RunOptions } from '../options';
import { projectOf } from '../options';
import type { Json } from '../print';
import { aligned, print } from '../print';

export function leakage(design: string | undefined, options: RunOptions & Json & Partial<Output>): void {
  const recording = new Leakage(projectOf(design, options));
  if (options.out !== undefined && !options.force) protect(options.out);
  const readings = recording.read().map(({ guess: { title, digits }, ...marks }) => ({
    method: title,
    digits: digits.map(({ value }) => value),
    ...marks,
  }));
  if (options.out !== undefined) {
    const rows = Array.from(recording.toggles(), (toggles, cycle) => `${cycle},${toggles}\n`);
    write(options.out, [Buffer.from(`cycle,toggles\n${rows.join('')}`)]);
  }
  print(options, { readings }, [
    'From the bits that toggle in each cycle: a model without noise, not a measurement.',
    ...aligned(readings.map(({ method, verdict }) => [method, verdict])),
  ]);
}
