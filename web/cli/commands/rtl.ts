// `rtl`: the Verilog bundle, as a folder or a zip file.

import { join } from 'node:path';
import { warningsOf } from '../../shared/bundles';
import { count } from '../../shared/format';
import { library } from '../../shared/hdl';
import { protect } from '../files';
import type { RunOptions } from '../options';
import { complete, projectOf } from '../options';
import { announce, endProgress } from '../print';
import type { Output } from '../writing';
import { write } from '../writing';

export async function rtl(design: string | undefined, options: RunOptions & Output): Promise<void> {
  const session = complete(projectOf(design, options));
  announce("Running the testbench's cases");
  const bundle = session.bundle(library);
  const files = /\.zip$/i.test(options.out)
    ? [{ path: options.out, bytes: session.zip(library) }]
    : bundle.files.map(({ path, text }) => ({ path: join(options.out, path), bytes: Buffer.from(text) }));
  // Every path is checked before any is written, so that a refusal leaves no half of a bundle.
  if (!options.force) for (const { path, bytes } of files) protect(path, bytes);
  await write(files.map(({ path, bytes }) => ({ path, pieces: [bytes] })));
  endProgress();
  console.log(`Wrote ${options.out}. Its "make test" expects ${count(session.summary().cycles)} cycles.`);
  for (const warning of warningsOf(bundle)) console.log(warning);
}
