import type { ReactElement } from 'react';
import { clamp } from '../../shared/numbers';
import { useDraft } from './draft';

interface NumberProps {
  label: string;
  value: number | undefined;
  placeholder?: string;
  /** Whether the label is for screen readers only. */
  bare?: boolean;
  onChange: (value: number | undefined) => void;
}

/** A field for a whole number, or for none. */
export function NumberField({ label, value, placeholder, bare, onChange }: NumberProps): ReactElement {
  const draft = useDraft(String(value ?? ''), (text) =>
    onChange(text.trim() === '' ? undefined : clamp(Math.trunc(Number(text)), 0, 1e9)),
  );
  return (
    <label className="labelled">
      {!bare && <span>{label}</span>}
      <input type="number" min={0} aria-label={label} placeholder={placeholder} {...draft} />
    </label>
  );
}
