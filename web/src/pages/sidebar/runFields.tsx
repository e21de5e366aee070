// The inputs that are no design's own.

import type { ReactElement } from 'react';
import type { Form } from '../../../shared/form';
import { setInput } from '../../state/files';
import { edit } from '../../state/project';
import { useStore } from '../../state/store';
import { useDraft, useWholeNumber } from '../../ui/draft';
import { Field } from './Field';

/** A random scalar below the order of G, or of the field's width if that order is unknown or wider. */
function randomScalar({ order: orderHex, width }: Form): string {
  const order = BigInt(`0x${orderHex}`);
  const widest = 1n << BigInt(width);
  const bound = order > 0n && order < widest ? order : widest;
  // A byte for each hex digit is twice the bits that are needed, so the remainder is as good as uniform.
  const bytes = crypto.getRandomValues(new Uint8Array(orderHex.length));
  const value = bytes.reduce((number, byte) => (number << 8n) + BigInt(byte), 0n) % bound;
  return width > 32 ? `0x${value.toString(16)}` : String(value);
}

export function ScalarField({ form }: { form: Form }): ReactElement {
  const given = useStore((store) => store.project?.scalar);
  // The run on screen may be of an earlier scalar.
  const report = useStore(({ run, problems }) => (problems.length === 0 ? run?.report : undefined));
  const draft = useDraft(given ?? form.defaultScalar, (text) => setInput('scalar', text));
  const reading = report?.scalarBase ? `Read as ${report.scalarBase}` : 'An example';
  const hint = report && `${reading}: ${report.scalarBits} of ${form.width} bits`;
  const aside = (
    <button
      type="button"
      className="link"
      onClick={() => edit({ scalar: randomScalar(form) }, { lead: 'Random replaced' })}
    >
      Random
    </button>
  );
  return (
    <Field
      name="scalar"
      label="Scalar k"
      help="Decimal, hex after 0x, or a private key in PEM or JWK."
      hint={hint}
      aside={aside}
      reset={() => edit({ scalar: undefined })}
    >
      {(described) => (
        <textarea
          className="mono"
          rows={Math.min(4, Math.ceil(form.width / 100))}
          spellCheck={false}
          {...described}
          {...draft}
        />
      )}
    </Field>
  );
}

export function PointField(): ReactElement {
  const given = useStore((store) => store.project?.point);
  const draft = useDraft(given ?? '', (text) => setInput('point', text));
  return (
    <Field
      name="point"
      label="Point P"
      help="x,y in hex, a SEC 1 string, or a key in PEM or JWK. A binary field is in polynomial basis."
      inline
      reset={() => edit({ point: undefined })}
    >
      {(described) => (
        <input className="mono" placeholder="G, or x,y" spellCheck={false} {...described} {...draft} />
      )}
    </Field>
  );
}

export function JobsField(): ReactElement {
  const jobs = useStore((store) => store.project?.jobs ?? 1);
  const { draft, refused, forget } = useWholeNumber(jobs, (next) => edit({ jobs: next }));
  const reset = (): void => {
    forget();
    edit({ jobs: undefined });
  };
  return (
    <Field
      name="jobs"
      label="Jobs"
      help="How many multiplications to stream: yours, then seeded ones."
      inline
      fault={refused && `${refused} is no number of jobs. Give a whole number from 1 on.`}
      reset={reset}
    >
      {(described) => <input type="number" min={1} {...described} {...draft} />}
    </Field>
  );
}

export function PrefixField(): ReactElement {
  const given = useStore((store) => store.project?.prefix);
  const draft = useDraft(given ?? '', (text) => edit({ prefix: text.trim() || undefined }));
  return (
    <Field
      name="prefix"
      label="Name prefix"
      help="Starts every module and C name, so that two bundles can share a chip."
      inline
      reset={() => edit({ prefix: undefined })}
    >
      {(described) => (
        <input className="mono" placeholder="tauscope" spellCheck={false} {...described} {...draft} />
      )}
    </Field>
  );
}
