// `trace`: every signal in every cycle, as a file.

import { count } from '../../shared/format';
import type { Trace, TraceFormat } from '../../wasm/core';
import { protect } from '../files';
import type { RunOptions } from '../options';
import { complete, projectOf } from '../options';
import { endProgress, percentage } from '../print';
import type { Output } from '../writing';
import { write } from '../writing';

function* pieces(source: Trace, cycles: number): Generator<Uint8Array> {
  for (let piece = source.read(); piece; piece = source.read()) {
    percentage('Writing', (source.position() ?? cycles) / cycles);
    yield piece;
  }
}

export async function trace(
  design: string | undefined,
  options: RunOptions & Output & { format: TraceFormat },
): Promise<void> {
  const session = complete(projectOf(design, options));
  if (!options.force) protect(options.out);
  await write([{ path: options.out, pieces: pieces(session.trace(options.format), session.cycles()) }]);
  endProgress();
  console.log(`Wrote cycles 0 to ${count(session.cycles())} to ${options.out}`);
}
