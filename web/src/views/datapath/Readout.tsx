// A register's live value inside a block: short hex over a strip of its bits.

import type { ReactElement, RefObject } from 'react';
import { useContext, useLayoutEffect, useRef } from 'react';
import type { Readout } from '../../../wasm/core';
import type { Moment } from '../../run/moment';
import type { SignalValue } from '../../run/values';
import { decimalOf, readSignal, shortHex } from '../../run/values';
import { classes } from '../../ui/classes';
import { BitNumerals } from '../BitNumerals';
import { FitText, TypeFloor } from '../FitText';
import { textWidth } from '../ruler';
import { stripOf } from '../strips';

const STRIP = 10;
/** The width of a character of the monospace font, as a share of its size. */
const GLYPH = 0.61;
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

interface Props {
  readout: Readout;
  moment: Moment;
}

/** A shift register that moved on by one cycle slides its bits into place. Gives the ref for those bits. */
function useSlide(
  { readout, moment }: Props,
  hex: string | null,
  cell: number,
): RefObject<SVGGElement | null> {
  const { frame, basis, tween } = moment;
  const bits = useRef<SVGGElement>(null);
  const drawn = useRef({ cycle: frame.cycle, hex });
  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = { cycle: frame.cycle, hex };
    if (tween === 0 || reducedMotion.matches) return;
    const shifts = basis === 'hardware' && frame.scene.shifted.includes(readout.signal);
    const stepped = frame.cycle === before.cycle + 1;
    if (!shifts || !stepped || hex === before.hex) return;
    bits.current?.animate(
      { transform: [`translateX(${readout.shift * cell}px)`, 'none'] },
      { duration: tween * 1000, easing: 'ease-out' },
    );
  });
  return bits;
}

function textOf(value: SignalValue, length: number): string {
  if (value.hex === null) return 'not written';
  return decimalOf(value) ?? shortHex(value.signed ?? value.hex, length);
}

export function ReadoutMark(props: Props): ReactElement | null {
  const { readout, moment } = props;
  const { x, y, width, height } = readout.rect;
  const value = readSignal(moment.report, moment.frame, readout.signal, moment.basis);
  const hex = value?.hex ?? null;
  const { path, units } = value ? stripOf(value) : { path: '', units: 1 };
  const cell = width / units;
  const bits = useSlide(props, hex, cell);
  const font = useContext(TypeFloor);
  const glyph = GLYPH * font;
  if (!value) return null;

  // The label, the name of what it holds and the value share one line. The value keeps six characters.
  const name = moment.frame.scene.contents[readout.signal]?.name ?? '';
  const labelWidth = textWidth(readout.label, font, true) + 5;
  const nameWidth = name ? Math.min(textWidth(name, font) + 5, width - labelWidth - 6 * glyph) : 0;
  const fitting = Math.floor((width - labelWidth - nameWidth) / glyph);
  const length = Math.min(fitting, name ? 9 : 25);
  const isNumbered = cell >= 8 && !value.signed;
  return (
    <g className="readout" data-signal={readout.signal}>
      <title>{`${readout.signal} = ${hex ?? 'not written yet'}`}</title>
      <text x={x} y={y + 9} fontSize={font} fontWeight={600}>
        {readout.label}
      </text>
      {name && <FitText text={name} size={font} room={nameWidth - 4} x={x + labelWidth} y={y + 9} />}
      <text className="mono muted" x={x + width} y={y + 9} fontSize={font} textAnchor="end">
        {textOf(value, length)}
      </text>
      <svg x={x} y={y + height - STRIP} width={width} height={STRIP} aria-hidden="true">
        <rect className="track" width={width} height={STRIP} />
        {hex !== null && (
          <g ref={bits}>
            <path
              className={classes('bits', isNumbered && 'numbered')}
              d={path}
              transform={`scale(${cell} ${STRIP})`}
            />
            {isNumbered && <BitNumerals hex={hex} width={units} cell={cell} y={9} fontSize={font} />}
          </g>
        )}
      </svg>
    </g>
  );
}
