// A curve of the user's own. The core checks it as it is typed.

import { type FormEvent, type ReactElement, useEffect, useState } from 'react';
import type { Form } from '../../../shared/form';
import { explain } from '../../../shared/problems';
import type { About, Problem } from '../../../wasm/core';
import { core } from '../../core/client';
import { aboutOf, defineCurve, firstDesign } from '../../state/hardware';
import { asProblem, presentForm, useStore } from '../../state/store';
import { Dialog } from '../../ui/Dialog';
import { type Segment, Segments } from '../../ui/Segments';

const PARTS = [
  ['f', 'Polynomial f', 'x^12+x^11+x^8+x^6+1, or 0x1941'],
  ['a', 'a', 'hex'],
  ['b', 'b', 'hex, not 0'],
  ['x', 'x of G', 'hex; empty to have a point chosen'],
  ['y', 'y of G', 'hex; empty to have it computed'],
  ['n', 'Order n of G', 'decimal, or hex after 0x; empty if it is not known'],
] as const;

type Parts = Record<string, string>;
type Kind = 'ownPrime' | 'ownBinary';

const KINDS: Segment<Kind>[] = [
  { value: 'ownPrime', label: 'Prime field' },
  { value: 'ownBinary', label: 'Binary field' },
];
const TEXTBOOK = 'y^2 = x^3 + 2x + 2 mod 17, G = (5, 1)';

function isOnPrimeCurve(): boolean {
  return !(presentForm(useStore.getState())?.kind ?? 'ownBinary').endsWith('Binary');
}

/** The present curve as it was typed, if it is a prime one of the user's own. */
function startingEquation(): string {
  const store = useStore.getState();
  return (presentForm(store)?.kind === 'ownPrime' && store.project?.curve) || TEXTBOOK;
}

/** The present design if it takes such a curve, and else the first that does. */
function useDesignFor(kind: Kind): About | undefined {
  return useStore((store) => {
    const present = aboutOf(store, store.project?.design);
    return present?.curves.includes(kind)
      ? present
      : firstDesign(store, ({ curves }) => curves.includes(kind));
  });
}

/** The form starts from the present curve, or from a definition that was refused. */
function startingParts(): Parts {
  if (isOnPrimeCurve()) return {};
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

function acceptance({ width, order, kind }: Form): string {
  const hasOrder = /[^0]/.test(order);
  const field = kind === 'ownPrime' ? `a prime field of ${width} bits` : `GF(2^${width})`;
  return `✓ A curve over ${field}.${hasOrder ? '' : ' Without n, the subgroup cannot be checked.'}`;
}

interface PartProps {
  label: string;
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
}

function PartField({ label, onChange, ...input }: PartProps): ReactElement {
  return (
    <label>
      {label}
      <input
        className="mono"
        spellCheck={false}
        {...input}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}

export default function CurveDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [kind, setKind] = useState<Kind>(() => (isOnPrimeCurve() ? 'ownPrime' : 'ownBinary'));
  const design = useDesignFor(kind);
  const [equation, setEquation] = useState(startingEquation);
  const [parts, setParts] = useState(startingParts);
  const [checked, setChecked] = useState<Checked>();
  const text = kind === 'ownPrime' ? equation : definitionOf(parts);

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
      <Segments label="Field" value={kind} options={KINDS} onChange={setKind} />
      <p>
        {kind === 'ownPrime'
          ? 'y² = x³ + ax + b modulo p, as a textbook writes it. G and its order n may be left out.'
          : 'y² + xy = x³ + ax² + b over GF(2)[x]/f, in polynomial basis.'}{' '}
        It runs on the design “{design?.title}”.
      </p>
      <form id="curve" className="parts" onSubmit={submit}>
        {kind === 'ownPrime' ? (
          <PartField label="Equation" placeholder={TEXTBOOK} value={equation} onChange={setEquation} />
        ) : (
          PARTS.map(([name, label, placeholder]) => (
            <PartField
              key={name}
              label={label}
              placeholder={placeholder}
              value={parts[name] ?? ''}
              onChange={(value) => setParts({ ...parts, [name]: value })}
            />
          ))
        )}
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
