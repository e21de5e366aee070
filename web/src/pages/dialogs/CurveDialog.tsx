// A curve of the user's own. The core checks it as it is typed.

import { type FormEvent, type ReactElement, useEffect, useState } from 'react';
import type { Form } from '../../../shared/form';
import { explain } from '../../../shared/problems';
import type { Problem } from '../../../wasm/core';
import { core } from '../../core/client';
import { defineCurve, firstDesign } from '../../state/hardware';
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

type Parts = Record<string, string>;

/** The form starts from the present curve, or from a definition that was refused. */
function startingParts(): Parts {
  const { form, project } = useStore.getState();
  const definitions = (project?.curve ?? '').matchAll(/(\w)\s*=([^=]*?)[\s,;]*(?=\w\s*=|$)/g);
  const given = [...definitions].map(([, name = '', value]) => [name.toLowerCase(), value]);
  return Object.fromEntries(given.length > 0 ? given : (form?.parts ?? []));
}

function definitionOf(parts: Parts): string {
  const filled = PARTS.filter(([name]) => parts[name]?.trim());
  // An empty form is still a definition, so that the core asks for f and not for a curve's name.
  return filled.map(([name]) => `${name}=${parts[name]?.trim()}`).join(', ') || 'f=';
}

interface Checked {
  text: string;
  form?: Form;
  problem?: Problem;
}

async function check(design: string, text: string): Promise<Checked> {
  try {
    const project = await core.newProject(design);
    return { text, form: await core.form({ ...project, curve: text }) };
  } catch (thrown) {
    return { text, problem: asProblem(thrown) };
  }
}

function acceptance({ width, order }: Form): string {
  const hasOrder = /[^0]/.test(order);
  return `✓ A curve over GF(2^${width}).${hasOrder ? '' : ' Without n, the subgroup cannot be checked.'}`;
}

export default function CurveDialog({ onClose }: { onClose: () => void }): ReactElement {
  const design = useStore((store) => firstDesign(store, ({ curves }) => curves.includes('ownBinary')));
  const [parts, setParts] = useState(startingParts);
  const [checked, setChecked] = useState<Checked>();
  const text = definitionOf(parts);

  useEffect(() => {
    let wanted = true;
    check(design?.name ?? '', text).then((outcome) => wanted && setChecked(outcome));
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
        {checked?.problem && explain(checked.problem)}
        {form && acceptance(form)}
      </p>
      <footer>
        <button type="submit" form="curve" className="primary" disabled={!form}>
          Use this curve
        </button>
      </footer>
    </Dialog>
  );
}
