import type { ReactElement } from 'react';
import { modeOf } from '../../state/course';
import { notify, useStore, useView } from '../../state/store';
import { showPage } from '../../state/view';

/** The app's three parts. */
export function Places(): ReactElement {
  const page = useView('page');
  const file = useView('file');
  const learning = useStore(modeOf) === 'learn';
  const exploring = page !== undefined && file === undefined && !learning;
  const learn = async (): Promise<void> => {
    // It brings the lessons with it, so it is fetched when it is first needed.
    const { showLearn } = await import('../learn/navigation');
    showLearn('contents');
  };
  return (
    <nav className="places" aria-label="Places">
      <button
        type="button"
        aria-pressed={(page ?? file) === undefined && !learning}
        onClick={() => showPage(undefined)}
      >
        Workbench
      </button>
      <button type="button" aria-pressed={exploring} onClick={() => showPage(page ?? 'schedule')}>
        Explore
      </button>
      <button type="button" aria-pressed={learning} onClick={() => learn().catch(notify)}>
        Learn
      </button>
    </nav>
  );
}
