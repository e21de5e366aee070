// The frame of a view, and the little geometry that all views share.

import type { ReactElement, SVGProps } from 'react';
import type { Size } from '../ui/size';

interface Props extends SVGProps<SVGSVGElement> {
  title: string;
  size: Size;
}

/** A drawing whose unit is the pixel, unless it is given a `viewBox`. */
export function Svg({ title, size: { width, height }, children, ...rest }: Props): ReactElement {
  return (
    <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`} {...rest}>
      <title>{title}</title>
      {children}
    </svg>
  );
}

export function translate(x: number, y: number): string {
  return `translate(${x} ${y})`;
}

/** The baseline that puts the middle of a line of text at `middle`. */
export function baselineAt(middle: number, fontSize: number): number {
  return middle + fontSize * 0.35;
}

export function degrees(radians: number): number {
  return (radians * 180) / Math.PI;
}

/** Arrowheads, to append to a path that ends in their direction. */
export const ARROWHEAD = { right: 'm-4 -3l4 3l-4 3', up: 'm-3.5 5l3.5 -5l3.5 5' };
