// What `sweep` and `compare` share.

import { describe, problemsOf } from '../../shared/problems';
import type { SheetFormat } from '../../shared/sheets';
import type { Row } from '../../shared/tables';
import * as core from '../../wasm/core';
import type { Json } from '../print';

export interface Tabular extends Json {
  format: SheetFormat;
  scalars?: string;
}

/** A variant's row. One that is refused says why; a refused count of scalars ends the command. */
export function measured(variant: core.Variant, scalars: number, quick: boolean): Row {
  try {
    return { variant, found: core.measure(variant, scalars, quick) };
  } catch (thrown) {
    const [problem] = problemsOf(thrown) ?? [];
    if (!problem || problem.field === 'scalars') throw thrown;
    return { variant, reason: describe(problem) };
  }
}
