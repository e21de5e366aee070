// The frame round a datapath. On a phone the drawing is wider than that, and scrolls.

import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import type { Scene } from '../../../wasm/core';

/** The units that are at work, in the order of interest. The memory and the control nearly always are. */
const WORKING = [
  '.block.active:is(.tone-multiplier, .tone-divider)',
  '.block.active:is(.tone-adder, .tone-squarer)',
  '.block.active.tone-converter',
  '.block.active',
];

/** Scrolls to a unit that works, unless one is in sight. */
function showWorkingUnit(frame: Element): void {
  const bounds = frame.getBoundingClientRect();
  const found = WORKING.map((selector) => [...frame.querySelectorAll(selector)]);
  const units = found.find((some) => some.length > 0)?.map((unit) => unit.getBoundingClientRect()) ?? [];
  const isInSight = ({ left, right, top, bottom }: DOMRect): boolean =>
    left >= bounds.left && right <= bounds.right && top >= bounds.top && bottom <= bounds.bottom;
  const [first] = units;
  if (!first || units.some(isInSight)) return;
  const across = (first.left + first.right - bounds.left - bounds.right) / 2;
  const down = (first.top + first.bottom - bounds.top - bounds.bottom) / 2;
  frame.scrollBy(across, down);
}

interface Props {
  /** What the drawing shows now. */
  scene: Scene;
  width: number;
  children: ReactNode;
}

export function DatapathFrame({ scene, width, children }: Props): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Measuring costs a layout in every cycle, so a drawing that has room is left alone.
    if (frame.current && scene && width < 760) showWorkingUnit(frame.current);
  }, [scene, width]);
  return (
    <div ref={frame} className="datapath-frame">
      {children}
    </div>
  );
}
