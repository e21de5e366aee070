// A register's live value inside a block: short hex over a strip of its bits.

import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Readout } from '../../../wasm/core';
import { bitsOf, decimalOf, readSignal, shortHex, stripOf } from '../../run/values';
import type { Moment } from '../../state/moment';
import { FitText, textWidth } from '../marks';

const STRIP = 9;
/** The width of a character of the monospace font, at the size used here. */
const GLYPH = 6.1;
const still = matchMedia('(prefers-reduced-motion: reduce)');

export function ReadoutMark({ readout, moment }: { readout: Readout; moment: Moment }): ReactElement | null {
  const { report, frame, basis, tween } = moment;
  const { x, y, width, height } = readout.rect;
  const reading = readSignal(report, frame, readout.signal, basis);
  const hex = reading?.hex ?? null;
  const [path, units] = reading ? stripOf(reading) : ['', 1];
  const cell = width / units;

  // A shift register that moved on by one cycle slides its bits into place.
  const strip = useRef<SVGGElement>(null);
  const before = useRef({ cycle: frame.cycle, hex });
  const shifting = frame.scene.shifted.includes(readout.signal) && basis === 'hardware';
  useLayoutEffect(() => {
    const { cycle, hex: old } = before.current;
    before.current = { cycle: frame.cycle, hex };
    if (!shifting || frame.cycle !== cycle + 1 || old === hex || tween === 0 || still.matches) return;
    strip.current?.animate(
      { transform: [`translateX(${readout.shift * cell}px)`, 'none'] },
      { duration: tween * 1000, easing: 'ease-out' },
    );
  });
  if (!reading) return null;

  const name = frame.scene.contents[readout.signal]?.name ?? '';
  const labelWidth = textWidth(readout.label, 10.5, true) + 5;
  const nameWidth = name ? Math.min(textWidth(name, 10.5) + 5, width - labelWidth - 6 * GLYPH) : 0;
  const length = Math.min(Math.floor((width - labelWidth - nameWidth) / GLYPH), name ? 9 : 25);
  return (
    <g className="readout" data-signal={readout.signal}>
      <title>{`${readout.signal} = ${hex ?? 'not written yet'}`}</title>
      <text x={x} y={y + 9} fontSize={10.5} fontWeight={600}>
        {readout.label}
      </text>
      {name && <FitText text={name} size={10.5} room={nameWidth - 4} x={x + labelWidth} y={y + 9} />}
      <text className="mono muted" x={x + width} y={y + 9} fontSize={10} textAnchor="end">
        {hex === null ? 'not written' : (decimalOf(reading) ?? shortHex(reading.signed ?? hex, length))}
      </text>
      <svg x={x} y={y + height - STRIP} width={width} height={STRIP} aria-hidden="true">
        <rect className="track" width={width} height={STRIP} />
        {hex !== null && (
          <g ref={strip}>
            <path className="bits" d={path} transform={`scale(${cell} ${STRIP})`} />
            {cell >= 7 &&
              !reading.signed &&
              [...bitsOf(hex, units)].map((bit, index, { length: count }) => (
                <text
                  key={String(count - index)}
                  className={`mono bit-${bit}`}
                  x={(index + 0.5) * cell}
                  y={7.6}
                  fontSize={8.5}
                  textAnchor="middle"
                >
                  {bit}
                </text>
              ))}
          </g>
        )}
      </svg>
    </g>
  );
}
