import type { ReactElement } from 'react';
import { count } from '../../../../shared/format';
import type { Batch } from '../../../state/batch';

/** How far a batch is, while it is not done. */
export function BatchProgress<T>({
  batch: { outcomes, done, cancelled, setCancelled },
}: {
  batch: Batch<T>;
}): ReactElement | null {
  if (done === outcomes.length) return null;
  return (
    <span className="progress">
      <progress aria-label="Progress" value={done} max={outcomes.length} />
      {count(done)} of {count(outcomes.length)}
      <button type="button" onClick={() => setCancelled(!cancelled)}>
        {cancelled ? 'Go on' : 'Cancel'}
      </button>
    </span>
  );
}
