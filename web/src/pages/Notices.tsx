// The lines at the foot of the page: what has failed, and what an action has replaced. They cover nothing.

import type { ReactElement, ReactNode } from 'react';
import { useState } from 'react';
import { explainWithLine } from '../../shared/problems';
import { savePresentProject } from '../panels/saving/projects';
import { modeOf } from '../state/course';
import { undo } from '../state/project';
import { presentForm, type Store, useStore } from '../state/store';
import { describeReplacement } from '../state/work';
import { IconButton } from '../ui/Icon';
import { useSteady } from '../ui/steady';
import { SUBJECTS } from './status';

interface LineProps {
  role: 'alert' | 'status';
  /** A button's label, and what it does. */
  offer?: [string, () => void];
  onDismiss: () => void;
  children: ReactNode;
}

function Line({ role, offer, onDismiss, children }: LineProps): ReactElement {
  return (
    <div className="notice" role={role}>
      <p>{children}</p>
      {offer && (
        <button type="button" className="strong" onClick={offer[1]}>
          {offer[0]}
        </button>
      )}
      <IconButton icon="close" label="Dismiss" onClick={onDismiss} />
    </div>
  );
}

function replacedText(store: Store): string {
  const { replacement, project } = store;
  if (!replacement || !project || modeOf(store) === 'embed') return '';
  return describeReplacement(replacement, project, presentForm(store));
}

export function Notices(): ReactElement | null {
  const [knowsOfSize, setKnowsOfSize] = useState(false);
  const { problem, replaced, resumable, unlinked } = useSteady({
    problem: useStore((store) => store.notice),
    replaced: useStore(replacedText),
    resumable: useStore((store) => store.resumable),
    unlinked: useStore((store) => store.unlinked) && !knowsOfSize,
  });
  if (!problem && !replaced && !resumable && !unlinked) return null;
  const end = (part: keyof Store) => (): void => useStore.setState({ [part]: undefined });
  return (
    <section className="notices" aria-label="Notices">
      {problem && (
        <Line role="alert" onDismiss={end('notice')}>
          {problem.field in SUBJECTS && <strong>{SUBJECTS[problem.field]}. </strong>}
          {explainWithLine(problem)}
        </Line>
      )}
      {replaced && (
        <Line role="status" offer={['Undo that', undo]} onDismiss={end('replacement')}>
          {replaced}
        </Line>
      )}
      {resumable && (
        <Line role="status" offer={['Restore it', undo]} onDismiss={end('resumable')}>
          This browser has kept the work of your last visit.
        </Line>
      )}
      {unlinked && (
        <Line
          role="status"
          offer={['Make a file', savePresentProject]}
          onDismiss={() => setKnowsOfSize(true)}
        >
          This project is too large for a link. This browser keeps it, but only a file takes it elsewhere.
        </Line>
      )}
    </section>
  );
}
