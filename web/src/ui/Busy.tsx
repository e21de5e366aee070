import type { ReactElement } from 'react';

/** Says that something is under way, with a way to stop it. It appears only if that takes a while. */
export function Busy({
  text,
  share,
  onCancel,
}: {
  text: string;
  share?: number;
  onCancel: () => void;
}): ReactElement {
  return (
    <span className="busy" role="status">
      <progress aria-label={text} value={share} />
      {text}
      <button type="button" onClick={onCancel}>
        Cancel
      </button>
    </span>
  );
}
