// The frame of an input: its label, its hint, and what is wrong with it.

import type { ReactElement, ReactNode } from 'react';
import { useId } from 'react';
import { explain } from '../../../shared/problems';
import { isLocked } from '../../state/course';
import { useStore } from '../../state/store';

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
  /** What is wrong with a text that a project cannot even hold. */
  fault?: string;
  reset: () => void;
  children: (described: Described) => ReactNode;
}

export function Field(props: FieldProps): ReactElement {
  const { name, label, help, aside, hint, inline, fault, reset, children } = props;
  const id = useId();
  const locked = useStore((store) => isLocked(store, name));
  const found = useStore((store) => store.problems.find(({ field }) => field === name));
  const problem = fault ?? (found && explain(found));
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
          {problem}{' '}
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
