// In playback that the computer cannot keep up with, the views take turns at being redrawn.

import type { ReactNode } from 'react';
import { memo } from 'react';
import { useStore } from '../../state/store';

/** Keeps its picture while it `waits` for its turn. */
export const InTurn = memo(
  ({ children }: { waits: boolean; children: ReactNode }) => children,
  (_, { waits }) => waits,
);

/** Whether the view of some index waits in this frame. None does once playback stops. */
export function useWaiting(): (index: number) => boolean {
  const turn = useStore((store) => (store.playing ? store.turn : undefined));
  return (index) => turn !== undefined && index % turn.groups !== turn.group;
}
