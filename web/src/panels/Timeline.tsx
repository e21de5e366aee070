// The timeline, connected to the cursor.

import type { ReactElement } from 'react';
import type { Report } from '../../wasm/core';
import { seek } from '../state/player';
import type { Store } from '../state/store';
import { useStore, useView } from '../state/store';
import { useTheme } from '../state/theme';
import { showsLeakage } from '../state/view';
import { PhaseLegend } from '../views/timeline/PhaseLegend';
import { RunBar } from '../views/timeline/RunBar';
import { TimelineFigure } from '../views/timeline/TimelineFigure';
import { LeakageStrip } from './leakage';
import { SaveButton } from './saving/SaveButton';

function watchCursor(show: (cycle: number) => void): () => void {
  const follow = ({ frame }: Store): void => show(frame?.cycle ?? 0);
  follow(useStore.getState());
  return useStore.subscribe(follow);
}

export function Timeline({ report }: { report: Report }): ReactElement {
  const theme = useTheme();
  const breakpoints = useView('breakpoints') ?? [];
  const leaking = useStore(showsLeakage);
  return (
    <div className="timeline">
      <RunBar
        report={report}
        breakpoints={breakpoints}
        theme={theme}
        watchCursor={watchCursor}
        onSeek={seek}
      />
      {leaking && <LeakageStrip report={report} />}
      <PhaseLegend report={report}>
        <SaveButton title="Timeline">
          <TimelineFigure report={report} />
        </SaveButton>
      </PhaseLegend>
    </div>
  );
}
