// Fetches the frames of a playback ahead of it, up to the first breakpoint.

import type { Breakpoint, Frame, Stop } from '../../wasm/core';
import { core, fetchFrames } from '../core/client';
import type { Run } from './store';

const BATCH = 8;
const DISPLAY_HZ = 60;
/** The cycles searched for a breakpoint in one request, so that Pause never has to wait long. */
const SEARCH = 50_000;

interface Playback {
  run: Run;
  from: number;
  /** Cycles a second. */
  rate: number;
  breakpoints: Breakpoint[];
  /** Whether it is still wanted. */
  live: () => boolean;
}

export class FrameFeed {
  /** The breakpoint at which the frames end, once one is found. */
  stop: Stop | undefined;
  private readonly playback: Playback;
  /** The last cycle that was fetched. */
  private fetched: number;
  /** The last cycle that was searched for a breakpoint. */
  private searched: number;

  constructor(playback: Playback) {
    this.playback = playback;
    this.fetched = playback.from;
    this.searched = playback.from;
  }

  private async searchUpTo(reach: number): Promise<void> {
    const { run, breakpoints, live } = this.playback;
    while (breakpoints.length > 0 && !this.stop && this.searched < reach && live()) {
      const to = Math.min(this.searched + SEARCH, reach);
      this.stop = await core.nextStop(run.id, this.searched, to, breakpoints);
      this.searched = to;
    }
  }

  /** The next frames, and none at the end. */
  async nextBatch(): Promise<Frame[]> {
    const { run, rate, live } = this.playback;
    // The cycles between two display frames would never be seen.
    const gap = Math.max(1, Math.round(rate / DISPLAY_HZ));
    const reach = Math.min(this.fetched + BATCH * gap, run.report.last);
    await this.searchUpTo(reach);
    if (!live()) return [];

    const end = this.stop?.cycle ?? reach;
    const cycles: number[] = [];
    while (this.fetched < end && cycles.length < BATCH) {
      this.fetched = Math.min(this.fetched + gap, end);
      cycles.push(this.fetched);
    }
    return fetchFrames(run.id, cycles);
  }
}
