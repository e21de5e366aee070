// Runs a response file's cases on the present design.

import { type ReactElement, useEffect, useState } from 'react';
import { explainWithLine } from '../../../shared/problems';
import type { Problem, Verdict } from '../../../wasm/core';
import { aside } from '../../core/client';
import { asProblem, type Store, useStore } from '../../state/store';
import { Busy } from '../../ui/Busy';
import { Dialog } from '../../ui/Dialog';

export default function VerifyDialog({ name, bytes }: NonNullable<Store['vectors']>): ReactElement {
  const [{ verdict, problem }, setOutcome] = useState<{ verdict?: Verdict; problem?: Problem }>({});
  const close = (): void => useStore.setState({ vectors: undefined });
  useEffect(() => {
    const job = new AbortController();
    const { design = '', parameters = {} } = useStore.getState().project ?? {};
    setOutcome({});
    aside(job, (core) => core.verify(design, parameters, bytes)).then(
      (found) => setOutcome({ verdict: found }),
      (thrown) => setOutcome({ problem: asProblem(thrown) }),
    );
    return () => job.abort();
  }, [bytes]);
  return (
    <Dialog title={`The cases of ${name}`} onClose={close}>
      {!verdict && !problem && <Busy text="Running them on this design…" onCancel={close} />}
      {problem && <p className="problem">{explainWithLine(problem)}</p>}
      {verdict && (
        <p
          className={verdict.failed > 0 || verdict.passed === 0 ? 'problem' : 'good'}
        >{`${verdict.passed} passed, ${verdict.failed} failed, ${verdict.skipped} skipped`}</p>
      )}
      {verdict && <p className="hint notes">{verdict.notes.join('\n')}</p>}
    </Dialog>
  );
}
