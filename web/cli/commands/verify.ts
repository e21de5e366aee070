// `verify`: the cases of one of NIST's files.

import { refusal } from '../../shared/problems';
import { Verification } from '../../wasm/core';
import { read } from '../files';
import { parameters } from '../options';
import type { Json } from '../print';
import { print, progress } from '../print';

export function verify(design: string, file: string, options: Json & { set?: string[] }): void {
  const verification = new Verification(design, parameters(options.set), read('file', file));
  for (let left = verification.advance(); left > 0; left = verification.advance()) progress(`${left} to go`);
  const verdict = verification.verdict();
  print(options, verdict, [
    ...verdict.notes,
    `${verdict.passed} passed, ${verdict.failed} failed, ${verdict.skipped} skipped`,
  ]);
  if (verdict.failed > 0) process.exitCode = 1;
  if (verdict.passed + verdict.failed === 0) {
    const cause = `No case was run: the design ${design} has none of its curves.`;
    throw refusal('file', cause, 'See which design has them: tauscope curves');
  }
}
