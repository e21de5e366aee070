import type { ReactElement } from 'react';
import { signedPath } from '../../../views/strips';

interface Props {
  /** P, Z and N, the highest first. */
  digits: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Signed digits as bars: 1 above the middle, and −1 below it. */
export function SignedStrip({ digits, x, y, width, height }: Props): ReactElement {
  return (
    <g transform={`translate(${x} ${y}) scale(${width / digits.length} ${height})`}>
      <rect className="track" width={digits.length} height={1} />
      <path className="bits" d={signedPath(digits)} />
    </g>
  );
}
