// What `random_i` carries, for a core with countermeasures.

import type { ReactElement } from 'react';
import { edit } from '../../state/project';
import { useStore } from '../../state/store';
import { useDraft } from '../../ui/draft';
import { Field } from './Field';

function randomHex(bits: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(Math.ceil(bits / 8)));
  const number = bytes.reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
  return `0x${BigInt.asUintN(bits, number).toString(16)}`;
}

export function RandomField(): ReactElement {
  const random = useStore((store) => store.project?.random);
  const { randomWidth: width = 0, random: used = '0' } = useStore((store) => store.run?.report.summary) ?? {};
  const draft = useDraft(random ?? '', (text) => edit({ random: text.trim() || undefined }));
  const isZero = /^0+$/.test(used);
  return (
    <Field
      name="random"
      label="Random bits"
      help="What random_i carries in this run. It changes every word inside, but neither the result nor the cycles."
      hint={isZero ? 'At 0 nothing is hidden.' : `The core takes the lowest ${width} bits.`}
      aside={
        <button type="button" className="link" onClick={() => edit({ random: randomHex(width) })}>
          Draw
        </button>
      }
      reset={() => edit({ random: undefined })}
    >
      {(described) => <input className="mono" placeholder="0" spellCheck={false} {...draft} {...described} />}
    </Field>
  );
}
