// The same scalar in four number systems, on one scale, with the least significant digit on the right.

import type { ReactElement } from 'react';
import type { Recoding } from '../../../../wasm/core';
import type { Moment } from '../../../state/moment';
import type { Size } from '../../../ui/size';

const NAMES = 150;
const NUMERAL_PITCH = 16;

export function Recodings({
  moment: { report, frame },
  recodings,
  size: { width, height },
}: {
  moment: Moment;
  recodings: Recoding[];
  size: Size;
}): ReactElement {
  const pitch = Math.min(
    (width - NAMES - 12) / Math.max(1, ...recodings.map(({ digits }) => digits.length)),
    26,
  );
  const row = Math.min(height / recodings.length, 90);
  const x = (position: number): number => width - 10 - (position + 1) * pitch;
  // The last is the converter's own, and is filled in as its digits come out.
  const made = report.digits.filter(({ ready }) => ready <= frame.cycle).length;
  return (
    <svg className="recodings" width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
      <title>Binary, NAF, τNAF and reduced τNAF</title>
      {recodings.map(({ name, digits }, index) => {
        const own = index === recodings.length - 1;
        const bars = (from: number, to?: number): string =>
          digits
            .slice(from, to)
            .map((digit, at) =>
              digit === 0
                ? ''
                : `M${x(from + at)} 0h${pitch * 0.85}v${-digit * row * 0.33}h${-pitch * 0.85}z`,
            )
            .join('');
        return (
          <g
            key={name}
            className={own ? 'tone-converter' : 'tone-memory'}
            transform={`translate(0 ${row * (index + 0.5)})`}
          >
            <text x={10} y={-1} fontSize={12} fontWeight={600}>
              {name}
            </text>
            <text className="muted" x={10} y={12} fontSize={10.5}>
              length {digits.length}, weight {digits.filter(Boolean).length}
            </text>
            {pitch < NUMERAL_PITCH ? (
              <>
                <line className="axis" x1={x(digits.length - 1)} x2={x(-1)} />
                <path className="bits" d={bars(0, own ? made : undefined)} />
                {own && <path className="bits" d={bars(made)} opacity={0.22} />}
              </>
            ) : (
              digits.map((digit, position) => (
                <g
                  key={String(position)}
                  className={`digit ${digit === 0 ? '' : 'nonzero pending'}`}
                  transform={`translate(${x(position)} 0)`}
                  opacity={own && position >= made ? 0.3 : 1}
                >
                  <rect className="cell" x={1} y={-10} width={pitch - 2} height={20} rx={3} />
                  <text
                    className="numeral"
                    x={pitch / 2}
                    y={4}
                    fontSize={Math.min(12, pitch * 0.52)}
                    textAnchor="middle"
                  >
                    {String(digit).replace('-', '−')}
                  </text>
                </g>
              ))
            )}
          </g>
        );
      })}
    </svg>
  );
}
