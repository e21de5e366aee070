// A curve of the user's own. The core checks it as it is typed.

import { type FormEvent, type ReactElement, useEffect, useState } from 'react';
import type { Form, Problem } from '../../../wasm/core';
import { core } from '../../core/client';
import { defineCurve } from '../../state/actions';
import { asProblem, useStore } from '../../state/store';
import { Dialog } from '../../ui/Dialog';

const PARTS = [
  ['f', 'Polynomial f', 'x^12+x^11+x^8+x^6+1, or 0x1941'],
  ['a', 'a', 'hex'],
  ['b', 'b', 'hex, not 0'],
  ['x', 'x of G', 'hex; empty to have a point chosen'],
  ['y', 'y of G', 'hex; empty to have it computed'],
  ['n', 'Order n of G', 'decimal, or hex after 0x; empty if it is not known'],
] as const;

export default function CurveDialog({ onClose }: { onClose: () => void }): ReactElement {
  const design = useStore((store) => store.catalog?.designs.find(({ about }) => about.anyCurve)?.about);
  // It starts from the present curve, or from a definition that was refused.
  const [parts, setParts] = useState<Record<string, string>>(() => {
    const { form, project } = useStore.getState();
    const given = [...(project?.curve ?? '').matchAll(/(\w)\s*=([^=]*?)[\s,;]*(?=\w\s*=|$)/g)].map(
      ([, name = '', value]) => [name.toLowerCase(), value],
    );
    return Object.fromEntries(given.length > 0 ? given : (form?.parts ?? []));
  });
  const text =
    PARTS.filter(([name]) => parts[name]?.trim())
      .map(([name]) => `${name}=${parts[name]?.trim()}`)
      .join(', ') || 'f=';
  const [checked, setChecked] = useState<{ text: string; form?: Form; problem?: Problem }>();

  useEffect(() => {
    let wanted = true;
    core
      .newProject(design?.name ?? '')
      .then((project) => core.form({ ...project, curve: text }))
      .then(
        (form) => wanted && setChecked({ text, form }),
        (thrown) => wanted && setChecked({ text, problem: asProblem(thrown) }),
      );
    return () => {
      wanted = false;
    };
  }, [text, design]);

  const form = checked?.text === text ? checked.form : undefined;
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (!form || !design) return;
    defineCurve(design.name, text);
    onClose();
  };

  return (
    <Dialog title="A curve of your own" onClose={onClose}>
      <p>
        y² + xy = x³ + ax² + b over GF(2)[x]/f, in polynomial basis. It runs on the{' '}
        {design?.title.toLowerCase()}, with signed binary digits.
      </p>
      <form id="curve" className="parts" onSubmit={submit}>
        {PARTS.map(([name, label, placeholder]) => (
          <label key={name}>
            {label}
            <input
              className="mono"
              placeholder={placeholder}
              spellCheck={false}
              value={parts[name] ?? ''}
              onChange={({ target }) => setParts({ ...parts, [name]: target.value })}
            />
          </label>
        ))}
      </form>
      <p className={checked?.problem ? 'problem' : 'good'} role="status">
        {checked?.problem && `${checked.problem.cause} ${checked.problem.mend}`}
        {checked?.form &&
          `✓ A curve over GF(2^${checked.form.width}).${/[^0]/.test(checked.form.order) ? '' : ' Without n, the subgroup cannot be checked.'}`}
      </p>
      <footer>
        <button type="submit" form="curve" className="primary" disabled={!form}>
          Use this curve
        </button>
      </footer>
    </Dialog>
  );
}
