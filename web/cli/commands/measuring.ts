// What `sweep` and `compare` share.

import type { Remote } from 'comlink';
import { describe, problemsOf } from '../../shared/problems';
import type { SheetFormat } from '../../shared/sheets';
import type { Row } from '../../shared/tables';
import type { Variant } from '../../wasm/core';
import { type Json, progress } from '../print';
import { withThreads } from '../threads/pool';
import type { Thread } from '../threads/thread';

export interface Tabular extends Json {
  format: SheetFormat;
  scalars?: string;
}

/** A variant's row. One that is refused says why; a refused count of scalars ends the command. */
async function measured(
  thread: Remote<Thread>,
  variant: Variant,
  scalars: number,
  quick: boolean,
): Promise<Row> {
  try {
    return { variant, found: await thread.measure(variant, scalars, quick) };
  } catch (thrown) {
    const [problem] = problemsOf(thrown) ?? [];
    if (!problem || problem.field === 'scalars') throw thrown;
    return { variant, reason: describe(problem) };
  }
}

/** The rows, in the order of the variants. If it is to be `quick`, a core that takes a fixed time runs only one scalar. */
export function measureAll(variants: Variant[], scalars: number, quick: boolean): Promise<Row[]> {
  const rows: Row[] = [];
  // All threads draw from this one iterator, so each takes the next variant as soon as it is free.
  const open = variants.entries();
  let done = 0;
  const work = async (thread: Remote<Thread>): Promise<void> => {
    for (const [index, variant] of open) {
      rows[index] = await measured(thread, variant, scalars, quick);
      progress(`${++done} of ${variants.length}`);
    }
  };
  return withThreads(variants.length, async (threads) => {
    await Promise.all(threads.map(work));
    return rows;
  });
}
