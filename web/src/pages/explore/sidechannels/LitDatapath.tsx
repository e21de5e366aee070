// The datapath in one cycle, with only some of its blocks lit.

import { type ReactElement, useEffect, useState } from 'react';
import { count } from '../../../../shared/format';
import type { Frame } from '../../../../wasm/core';
import { fetchFrames } from '../../../core/client';
import { momentOf } from '../../../run/moment';
import { seek } from '../../../state/player';
import { notify, useStore } from '../../../state/store';
import { showFile, showPage } from '../../../state/view';
import { useSize } from '../../../ui/size';
import { Datapath } from '../../../views/datapath/Datapath';
import { DatapathFrame } from '../../../views/datapath/Frame';

interface Props {
  cycle: number;
  /** What each lit block says, by its id. */
  notes: Map<string, string>;
}

function useFrameIn(cycle: number): Frame | undefined {
  const run = useStore((store) => store.run);
  const [fetched, setFetched] = useState<{ run: number; frame?: Frame }>();
  useEffect(() => {
    if (!run) return;
    let wanted = true;
    fetchFrames(run.id, [Math.min(cycle, run.report.last)]).then(
      ([frame]) => wanted && setFetched({ run: run.id, frame }),
      (thrown) => wanted && notify(thrown),
    );
    return () => {
      wanted = false;
    };
  }, [run, cycle]);
  return fetched?.run === run?.id ? fetched?.frame : undefined;
}

export function LitDatapath({ cycle, notes }: Props): ReactElement {
  const report = useStore((store) => store.run?.report);
  const frame = useFrameIn(cycle);
  const [measure, room] = useSize();
  const parts = Object.fromEntries(
    [...notes].map(([block, note]) => [block, { active: true, notes: [note] }]),
  );
  const moment = report && frame && momentOf(report, { ...frame, scene: { ...frame.scene, parts } });
  const open = (): void => {
    seek(cycle);
    showPage(undefined);
  };
  return (
    <section className="card box lit" aria-label="Datapath">
      <header className="toolbar">
        <h2>Cycle {count(cycle)}</h2>
        <span>{moment?.span.label}</span>
        <button type="button" className="link push" onClick={open}>
          Open it in the workbench
        </button>
      </header>
      <div ref={measure} className="content">
        {moment && room && (
          <DatapathFrame scene={moment.frame.scene} width={room.width}>
            <Datapath moment={moment} room={room} onSelect={() => {}} onOpen={showFile} />
          </DatapathFrame>
        )}
      </div>
    </section>
  );
}
