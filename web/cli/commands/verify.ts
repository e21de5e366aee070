// `verify`: the cases of a NIST response file.

import { verify as verifyFile } from '../../wasm/core';
import { read } from '../files';
import { parameters } from '../options';
import type { Json } from '../print';
import { print } from '../print';

export function verify(design: string, file: string, options: Json & { set?: string[] }): void {
  const verdict = verifyFile(design, parameters(options.set), read('file', file));
  print(options, verdict, [
    ...verdict.notes,
    `${verdict.passed} passed, ${verdict.failed} failed, ${verdict.skipped} skipped`,
  ]);
  if (verdict.failed > 0) process.exitCode = 1;
}
