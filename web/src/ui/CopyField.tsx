import type { ReactElement } from 'react';

/** Text to copy, which is selected when it gets the focus. */
export function CopyField({
  label,
  rows,
  text,
}: {
  label: string;
  rows: number;
  text: string;
}): ReactElement {
  return (
    <textarea
      className="mono"
      aria-label={label}
      readOnly
      rows={rows}
      value={text}
      onFocus={({ target }) => target.select()}
    />
  );
}
