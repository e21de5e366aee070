// `trace`: every signal in every cycle, as a file.

import { count } from '../../shared/format';
import type { Trace, TraceFormat } from '../../wasm/core';
import type { Output } from '../files';
import { protect, write } from '../files';
import type { RunOptions } from '../options';
import { complete, projectOf } from '../options';

function* pieces(source: Trace): Generator<Uint8Array> {
  for (let piece = source.read(); piece; piece = source.read()) yield piece;
}

export function trace(
  design: string | undefined,
  options: RunOptions & Output & { format: TraceFormat },
): void {
  const session = complete(projectOf(design, options));
  if (!options.force) protect(options.out);
  write(options.out, pieces(session.trace(options.format)));
  console.log(`Wrote cycles 0 to ${count(session.cycles())} to ${options.out}`);
}
