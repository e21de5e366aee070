import type { ReactElement } from 'react';
import { isCurrent, useStore } from '../../../state/store';

interface Props {
  /** What to say of a text that is shipped. The core does not check that again, so it gets no mark. */
  builtIn: string | false;
  /** What the core has checked. */
  children: string;
}

/** An editor's ✓. It is given only once the core has run the very text that is on screen. */
export function Approval({ builtIn, children }: Props): ReactElement {
  const current = useStore(isCurrent);
  const pending = useStore((store) => store.pending);
  if (builtIn) return <p className="unchecked">{builtIn}</p>;
  if (current) return <p className="good">✓ {children}</p>;
  return (
    <p className="unchecked">{pending ? 'Checking…' : 'Not checked, since the project does not run.'}</p>
  );
}
