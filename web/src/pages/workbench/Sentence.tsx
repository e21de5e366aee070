import type { ReactElement } from 'react';
import { count } from '../../../shared/format';
import { viewsOf } from '../../designs';
import { describeBreakpoint } from '../../run/breakpoints';
import type { Moment } from '../../run/moment';
import { useStore } from '../../state/store';

/** What happens in this cycle, in words. */
export function Sentence({ moment: { report, frame, span } }: { moment: Moment }): ReactElement {
  const playing = useStore((store) => store.playing);
  const stop = useStore((store) => store.project?.view?.breakpoints?.[store.stoppedBy ?? -1]);
  const processor = report.lanes.length > 1 && viewsOf(report).laneName?.(report.lane);
  return (
    <section className="card sentence" aria-label="This cycle" aria-live={playing ? 'off' : 'polite'}>
      <div>
        <strong>
          Cycle {count(frame.cycle)}
          {processor && <span> {processor}</span>}
        </strong>
        <span>{span.label}</span>
      </div>
      <p data-testid="sentence">
        {stop && <mark>Stopped {describeBreakpoint(report, stop)}.</mark>} {frame.scene.sentence}
      </p>
    </section>
  );
}
