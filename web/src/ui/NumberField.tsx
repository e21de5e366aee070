import type { ReactElement } from 'react';
import { useWholeNumber } from './draft';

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
  const { draft, refused } = useWholeNumber(value, onChange);
  return (
    <label className="labelled">
      {!bare && <span>{label}</span>}
      <input
        type="number"
        min={0}
        aria-label={label}
        aria-invalid={refused !== undefined}
        placeholder={placeholder}
        {...draft}
      />
      {refused !== undefined && (
        <small className="problem" role="alert">
          Give a whole number from 0 to 10⁹.
        </small>
      )}
    </label>
  );
}
