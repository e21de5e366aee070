// Finding the typical mistake that a wrong attempt has made.

import { tools } from '../../core/client';
import { useStore } from '../../state/store';
import type { Slip, Step } from './format';
import { exerciseOf } from './navigation';

/** An answer without what only groups it, and with a plain minus. */
function bare(text: string): string {
  return text.replace(/[\s,_()]/g, '').replace(/[−–]/g, '-');
}

async function isTyped(step: Step, typed: string, answer: string): Promise<boolean> {
  const [, figure] = typed.match(/^\{(.*)\}$/) ?? [];
  if (figure === undefined) return bare(typed) === bare(answer);
  // The core knows every way to write its value.
  const question = exerciseOf({ ...step, exercise: undefined, ask: figure }, '');
  const { score } = await (await tools()).grade(question, { ...question.start, handIn: { answer } });
  return score > 0;
}

export async function slipOf(step: Step, answer: string): Promise<Slip | undefined> {
  const config = useStore.getState().run?.report.summary.config ?? {};
  for (const slip of step.slips ?? []) {
    const matches = await Promise.all(
      (slip.typed ?? []).map((typed) => isTyped(step, String(typed), answer)),
    );
    const isSet =
      slip.set && Object.entries(slip.set).every(([name, value]) => String(config[name]) === String(value));
    if (isSet || matches.includes(true)) return slip;
  }
  return undefined;
}
