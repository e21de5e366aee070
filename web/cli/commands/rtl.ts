// `rtl`: the Verilog bundle, as a folder or a zip file.

import { join } from 'node:path';
import { warningsOf } from '../../shared/bundles';
import { count } from '../../shared/format';
import { library } from '../../shared/hdl';
import type { Output } from '../files';
import { protect, write } from '../files';
import type { RunOptions } from '../options';
import { complete, projectOf } from '../options';

export function rtl(design: string | undefined, options: RunOptions & Output): void {
  const session = complete(projectOf(design, options));
  const bundle = session.bundle(library);
  const files = /\.zip$/i.test(options.out)
    ? [{ path: options.out, bytes: session.zip(library) }]
    : bundle.files.map(({ path, text }) => ({ path: join(options.out, path), bytes: Buffer.from(text) }));
  // Every path is checked before any is written, so that a refusal leaves no half of a bundle.
  if (!options.force) for (const { path, bytes } of files) protect(path, bytes);
  for (const { path, bytes } of files) write(path, [bytes]);
  console.log(`Wrote ${options.out}. Its "make test" expects ${count(session.summary().cycles)} cycles.`);
  for (const warning of warningsOf(bundle)) console.log(warning);
}
