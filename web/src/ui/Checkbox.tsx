import type { ReactElement, ReactNode } from 'react';

interface Props {
  className?: string;
  checked: boolean | undefined;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function Checkbox({ className = 'check', checked = false, onChange, children }: Props): ReactElement {
  return (
    <label className={className}>
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}
