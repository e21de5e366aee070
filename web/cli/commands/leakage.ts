// `leakage`: what can be read of k from the bits that toggle.

import { Leakage } from '../../wasm/core';
import { protect } from '../files';
import type { RunOptions } from '../options';
import { projectOf } from '../options';
import type { Json } from '../print';
import { aligned, percentage, print } from '../print';
import type { Output } from '../writing';
import { writeText } from '../writing';
import { type CampaignOptions, campaign, refuseUnused } from './campaign';

export async function leakage(
  design: string | undefined,
  options: RunOptions & CampaignOptions & Json & Partial<Output>,
): Promise<void> {
  refuseUnused(options);
  const project = projectOf(design, options);
  if (options.test) return campaign(project, options.test, options);

  const recording = new Leakage(project);
  if (options.out !== undefined && !options.force) protect(options.out);
  for (let share = 0; share < 1; share = recording.prepare(1 << 14)) percentage('Recording', share);
  const readings = recording.read().map(({ guess: { title, digits }, ...marks }) => ({
    method: title,
    digits: digits.map(({ value }) => value),
    ...marks,
  }));
  if (options.out !== undefined) {
    const rows = Array.from(recording.toggles(), (toggles, cycle) => `${cycle},${toggles}\n`);
    await writeText(options.out, `cycle,toggles\n${rows.join('')}`);
  }
  print(options, { readings }, [
    'From the bits that toggle in each cycle: a model without noise, not a measurement.',
    ...aligned(readings.map(({ method, verdict }) => [method, verdict])),
  ]);
}
