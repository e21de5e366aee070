// The schedule's time axis. Wheel, pinch, double click and drag zoom it, and a zoomed axis follows the cursor.

import { scaleLinear } from 'd3-scale';
import { select } from 'd3-selection';
import { type D3ZoomEvent, type ZoomBehavior, zoom, zoomIdentity } from 'd3-zoom';
import type { RefObject } from 'react';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Scale } from '../Ticks';

/** The most pixels that one cycle gets. */
const WIDEST_CYCLE = 90;

function zoomBehaviour(unzoomed: Scale, width: number): ZoomBehavior<SVGSVGElement, unknown> {
  const area: [[number, number], [number, number]] = [
    [0, 0],
    [width, 1],
  ];
  const closest = Math.max(1, WIDEST_CYCLE / unzoomed(1));
  return zoom<SVGSVGElement, unknown>().extent(area).translateExtent(area).scaleExtent([1, closest]);
}

/** The scale from a routine's cycles to pixels, as the gestures on `svg` have zoomed it. */
export function useTimeScale(
  svg: RefObject<SVGSVGElement | null>,
  length: number,
  offset: number,
  width: number,
): Scale {
  const [transform, setTransform] = useState(zoomIdentity);
  const unzoomed = useMemo(
    () => scaleLinear([0, Math.max(length, width / WIDEST_CYCLE)], [0, width]),
    [length, width],
  );
  const behaviour = useMemo(() => zoomBehaviour(unzoomed, width), [unzoomed, width]);

  useEffect(() => {
    if (!svg.current) return;
    behaviour.on('zoom', (event: D3ZoomEvent<SVGSVGElement, unknown>) => setTransform(event.transform));
    select(svg.current).call(behaviour).call(behaviour.transform, zoomIdentity);
  }, [svg, behaviour]);

  // Only a move of the cursor brings it back into sight, so that the user can drag away from it.
  const cursor = unzoomed(offset + 0.5);
  const latest = useRef(transform);
  latest.current = transform;
  useEffect(() => {
    const zoomed = latest.current.k > 1;
    const x = latest.current.applyX(cursor);
    const outOfSight = x < 0 || x > width;
    if (svg.current && zoomed && outOfSight) select(svg.current).call(behaviour.translateTo, cursor, 0);
  }, [svg, behaviour, cursor, width]);

  return transform.rescaleX(unzoomed);
}
