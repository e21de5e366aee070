// One zoom from the protocol to the cycle. Each row enlarges the lit cell of the row above.

import { sum } from 'd3-array';
import type { ReactElement } from 'react';
import { clamp } from '../../../shared/numbers';
import { type Level, levelsAt } from '../../run/levels';
import type { Moment } from '../../run/moment';
import { classes } from '../../ui/classes';
import type { Size } from '../../ui/size';
import { FitText } from '../FitText';
import { textWidth } from '../ruler';
import { baselineAt, Svg, translate } from '../Svg';
import { fontFor } from './Plane';

interface Cell {
  index: number;
  x: number;
  width: number;
}

/** As many of a level's stretches as fit, around the current one. */
function cellsOf({ stretches, current }: Level, room: number, font: number): Cell[] {
  const wanted = (index: number): number =>
    Math.min(room, textWidth(stretches[index]?.label ?? '', font, true) + font * 1.2);
  const shown = [current];
  for (let distance = 1, isFull = false; distance < stretches.length && !isFull; distance++) {
    for (const index of [current + distance, current - distance].filter((other) => other in stretches)) {
      isFull ||= sum(shown, wanted) + wanted(index) > room;
      if (!isFull) shown.push(index);
    }
  }
  const stretch = room / sum(shown, wanted);
  shown.sort((one, other) => one - other);
  return shown.map((index, place) => ({
    index,
    x: stretch * sum(shown.slice(0, place), wanted),
    width: stretch * wanted(index),
  }));
}

interface Props {
  moment: Moment;
  size: Size;
  onSeek: (cycle: number) => void;
}

export function Zoom({ moment: { report, frame }, size, onSeek }: Props): ReactElement {
  const levels = levelsAt(report, frame.cycle);
  const font = fontFor({ width: size.width / 1.5, height: size.height * 1.3 });
  // On a narrow screen a row's title stands above it.
  const left = size.width > 560 ? font * 11.5 : font * 1.4;
  const room = size.width - left - font * 1.6;
  const pitch = (size.height - font) / (levels.length - 0.1);
  const height = clamp(pitch * 0.5, font * 1.5, font * 3);
  const rows = levels.map((level) => ({ level, cells: cellsOf(level, room, font) }));
  return (
    <Svg className="maths zoom" title="What this cycle serves" size={size} fontSize={font}>
      {rows.map(({ level: { title, stretches, current }, cells }, row) => {
        const lit = cells.find(({ index }) => index === current) ?? { x: 0, width: 0 };
        const baseline = baselineAt(height / 2, font);
        return (
          <g key={title} transform={translate(left, font * 1.6 + row * pitch)}>
            {row < rows.length - 1 && (
              <path
                className={`beam tone-${stretches[current]?.tone}`}
                d={`M${lit.x} ${height}h${lit.width - 2}L${room - 2} ${pitch}H0z`}
              />
            )}
            <text
              {...(size.width > 560 ? { x: -font * 1.5, y: baseline, textAnchor: 'end' } : { y: -4 })}
              fontWeight={600}
            >
              {title}
            </text>
            {cells.map(({ index, x, width }) => {
              const { label = '', tone, start } = stretches[index] ?? {};
              const stage = index === current ? 'active' : index < current && 'done';
              return (
                // biome-ignore lint/a11y/noStaticElementInteractions: the transport does the same from the keyboard.
                <g
                  key={index}
                  className={classes('operation', `tone-${tone}`, stage, start !== undefined && 'seeks')}
                  onClick={() => start !== undefined && onSeek(start)}
                >
                  <rect className="body" x={x} width={width - 2} height={height} rx={5} />
                  <FitText
                    className="inside"
                    text={label}
                    size={font}
                    room={width - 6}
                    bold={index === current}
                    x={x + width / 2 - 1}
                    y={baseline}
                    textAnchor="middle"
                  />
                </g>
              );
            })}
            {cells[0]?.index !== 0 && (
              <text className="muted" x={-3} y={baseline} textAnchor="end">
                …
              </text>
            )}
            {cells.at(-1)?.index !== stretches.length - 1 && (
              <text className="muted" x={room + 1} y={baseline}>
                …
              </text>
            )}
          </g>
        );
      })}
    </Svg>
  );
}
