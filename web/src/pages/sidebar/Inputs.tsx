// The scalar, the point and the design's parameters. The form is made from the design's own description.

import { type ReactElement, type ReactNode, useId } from 'react';
import type { Form, Parameter } from '../../../wasm/core';
import { edit, setInput, setParameter, showPage } from '../../state/actions';
import { isLocked } from '../../state/course';
import { rerun } from '../../state/running';
import { useStore, useView } from '../../state/store';
import { useDraft } from '../../ui/draft';
import { Segments } from '../../ui/Segments';

/** A range up to this size is shown as buttons. */
const FEW = 8;
/** Buttons with more letters than this go below their label. */
const INLINE_LETTERS = 17;

/** The fields that have an Explore page of their name. */
const EDITORS = ['schedule', 'formula', 'program'];

interface Described {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

interface FieldProps {
  name: string;
  label: string;
  help: string;
  /** Shown at the label's right. */
  aside?: ReactNode;
  /** Shown below, unless a problem takes its place. */
  hint?: string;
  inline?: boolean;
  reset: () => void;
  children: (described: Described) => ReactNode;
}

function Field({ name, label, help, aside, hint, inline, reset, children }: FieldProps): ReactElement {
  const id = useId();
  const locked = useStore((store) => isLocked(store, name));
  const problem = useStore((store) => store.problems.find(({ field }) => field === name));
  return (
    <fieldset
      className={inline ? 'field inline' : 'field'}
      data-field={name}
      disabled={locked}
      title={locked ? 'The exercise has locked this' : undefined}
    >
      <label htmlFor={id} title={help}>
        {label}
      </label>
      {aside}
      {children({ id, 'aria-describedby': `${id}-note`, 'aria-invalid': problem !== undefined })}
      {problem ? (
        <p id={`${id}-note`} className="problem" role="alert">
          {problem.cause} {problem.mend}{' '}
          <button type="button" className="link" onClick={reset}>
            Use the default
          </button>
        </p>
      ) : (
        <p id={`${id}-note`} className="hint" hidden={!hint}>
          {hint ?? help}
        </p>
      )}
    </fieldset>
  );
}

function Scalar({ form }: { form: Form }): ReactElement {
  const given = useStore((store) => store.project?.scalar);
  const report = useStore((store) => store.run?.report);
  const draft = useDraft(given ?? form.defaultScalar, (text) => setInput('scalar', text));
  const randomize = (): void => {
    const bytes = crypto.getRandomValues(new Uint8Array(form.order.length));
    const order = BigInt(`0x${form.order}`);
    const widest = 1n << BigInt(form.width);
    const value =
      bytes.reduce((sum, byte) => (sum << 8n) + BigInt(byte), 0n) %
      (order > 0n && order < widest ? order : widest);
    edit({ scalar: form.width > 32 ? `0x${value.toString(16)}` : String(value) });
  };
  const hint =
    report &&
    `${report.scalarBase ? `Read as ${report.scalarBase}` : 'An example'}: ${report.scalarBits} of ${form.width} bits`;
  const aside = (
    <button type="button" className="link" onClick={randomize}>
      Random
    </button>
  );
  return (
    <Field
      name="scalar"
      label="Scalar k"
      help="Decimal, hex after 0x, or a private key in PEM."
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

function Point(): ReactElement {
  const given = useStore((store) => store.project?.point);
  const draft = useDraft(given ?? '', (text) => setInput('point', text));
  return (
    <Field
      name="point"
      label="Point P"
      help="x,y in hex, a SEC 1 string, or a key in PEM. A binary field is in polynomial basis."
      inline
      reset={() => edit({ point: undefined })}
    >
      {(described) => (
        <input className="mono" placeholder="G, or x,y" spellCheck={false} {...described} {...draft} />
      )}
    </Field>
  );
}

function Jobs(): ReactElement {
  const jobs = useStore((store) => store.project?.jobs ?? 1);
  const draft = useDraft(String(jobs), (text) =>
    edit({ jobs: Math.min(Math.abs(Math.trunc(Number(text))), 1e9) }),
  );
  return (
    <Field
      name="jobs"
      label="Jobs"
      help="How many multiplications to stream: yours, then seeded ones."
      inline
      reset={() => edit({ jobs: undefined })}
    >
      {(described) => <input type="number" min={1} {...described} {...draft} />}
    </Field>
  );
}

function Prefix(): ReactElement {
  const given = useStore((store) => store.project?.prefix);
  const draft = useDraft(given ?? '', (text) => edit({ prefix: text || undefined }));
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

function ParameterField({
  parameter: { name, label, help, domain, default: standard },
}: {
  parameter: Parameter;
}): ReactElement {
  const value = useStore((store) => store.project?.parameters?.[name]) ?? standard;
  const commit = (text: string): void =>
    setParameter(name, /^\d{1,9}$/.test(text) ? Number(text) : text.trim() || undefined);
  const draft = useDraft(String(value), commit);
  const slider = useDraft(String(value), commit, 60);
  const common = { name, label, help, inline: true, reset: () => setParameter(name) };

  if (domain.kind === 'range' && domain.max - domain.min >= FEW) {
    return (
      <Field {...common}>
        {(described) => (
          <div className="range">
            <input
              type="range"
              min={domain.min}
              max={domain.max}
              aria-label={`${label}, slider`}
              {...slider}
            />
            <input
              inputMode="numeric"
              {...described}
              {...draft}
              value={slider.value === String(value) ? draft.value : slider.value}
            />
          </div>
        )}
      </Field>
    );
  }
  const options: { value: string | number; label: string }[] =
    domain.kind === 'choices'
      ? domain.choices
      : Array.from({ length: domain.max - domain.min + 1 }, (_, index) => ({
          value: domain.min + index,
          label: String(domain.min + index),
        }));
  return (
    <Field {...common} inline={options.map((option) => option.label).join(' ').length <= INLINE_LETTERS}>
      {(described) => (
        <Segments
          label={label}
          value={String(value)}
          options={options}
          describedBy={described['aria-describedby']}
          onChange={(next) => setParameter(name, next)}
        />
      )}
    </Field>
  );
}

export function Inputs(): ReactElement {
  const form = useStore((store) => store.form);
  const problems = useStore((store) => store.problems);
  const exporting = useView('file') !== undefined;
  const page = useView('page');
  const streams = useStore((store) => store.run?.report.summary.config.split === 'independent');
  const fields = ['scalar', 'point', 'jobs', 'prefix', ...(form?.parameters.map(({ name }) => name) ?? [])];
  const faulty = (name: string): boolean => problems.some(({ field }) => field === name);
  // A parameter that can have only one value is no choice, unless another was given.
  const offered =
    form?.parameters.filter(
      ({ name, domain }) => domain.kind !== 'range' || domain.max > domain.min || faulty(name),
    ) ?? [];
  const tucked = ({ name, minor }: Parameter): boolean => minor && !exporting && !faulty(name);
  const field = (parameter: Parameter): ReactElement => (
    <ParameterField key={parameter.name} parameter={parameter} />
  );
  return (
    <section className="card inputs" aria-label="Inputs">
      {problems
        .filter(({ field }) => !fields.includes(field))
        .map(({ field, cause, mend, position }) => (
          <p key={cause} className="problem" role="alert">
            {field === page
              ? `The ${field} cannot run as it stands.`
              : `${position ? `Line ${position.line}: ` : ''}${cause} ${mend} `}
            {field === 'run' && (
              <button type="button" className="link" onClick={rerun}>
                Run again
              </button>
            )}
            {field !== page && EDITORS.includes(field) && (
              <button type="button" className="link" onClick={() => showPage(field)}>
                Open the {field} editor
              </button>
            )}
          </p>
        ))}
      {form && <Scalar form={form} />}
      {(form?.multiplies || faulty('point')) && <Point />}
      {offered.filter((parameter) => !tucked(parameter)).map(field)}
      {(streams || faulty('jobs')) && <Jobs />}
      {(exporting || faulty('prefix')) && <Prefix />}
      {offered.some(tucked) && (
        <details>
          <summary>More</summary>
          {offered.filter(tucked).map(field)}
        </details>
      )}
    </section>
  );
}
