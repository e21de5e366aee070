import { type ReactElement, useId } from 'react';

export interface Segment<T> {
  value: T;
  label: string;
  /** Why it cannot be chosen. */
  refusal?: string;
}

interface Props<T> {
  label: string;
  value: T | undefined;
  options: Segment<T>[];
  describedBy?: string;
  onChange: (value: T) => void;
}

/** Radio buttons drawn side by side. */
export function Segments<T extends string | number>({
  label,
  value,
  options,
  describedBy,
  onChange,
}: Props<T>): ReactElement {
  const name = useId();
  return (
    <div className="segments" role="radiogroup" aria-label={label} aria-describedby={describedBy}>
      {options.map((option) => (
        <label key={option.value} title={option.refusal}>
          <input
            type="radio"
            name={name}
            checked={String(option.value) === String(value)}
            disabled={option.refusal !== undefined}
            onChange={() => onChange(option.value)}
          />
          <span>{option.label}</span>
        </label>
      ))}
    </div>
  );
}
