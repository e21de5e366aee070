import { useMemo } from 'react';
import type { Moment } from '../run/moment';
import { momentOf } from '../run/moment';
import { rateOf } from './player';
import { useStore, useView } from './store';

/** The moment that the views show, once there is a run. */
export function useMoment(): Moment | undefined {
  const report = useStore((store) => store.run?.report);
  const frame = useStore((store) => store.frame);
  const rate = useStore((store) => (store.playing ? rateOf(store) : 0));
  const selection = useView('selection');
  const basis = useView('basis');
  return useMemo(
    () => report && frame && momentOf(report, frame, { selection, basis, rate }),
    [report, frame, selection, basis, rate],
  );
}
