// The datapath for a first look: its blocks and wires in large type, with no values and nothing to press.

import type { ReactElement } from 'react';
import type { Moment } from '../../run/moment';
import { classes } from '../../ui/classes';
import type { Size } from '../../ui/size';
import { FitText } from '../FitText';
import { Svg } from '../Svg';
import { WireMark } from './Wires';
import './datapath.css';

/** In pixels of the screen, however the drawing is scaled. */
const TITLE = 15;
const NOTE = 14;

export function Sketch({ moment: { report, frame }, size }: { moment: Moment; size: Size }): ReactElement {
  const { blocks, wires } = report.drawing;
  const [width] = report.drawing.size;
  // Below the blocks and wires a drawing has only its knobs.
  const height =
    6 +
    Math.max(
      ...blocks.map(({ rect }) => rect.y + rect.height),
      ...wires.flatMap(({ points }) => points.map(([, y]) => y)),
    );
  const across = size.width / width;
  const down = Math.min(size.height / height, 2.2 * across, 1.6);
  const isActive = (id: string): boolean => frame.scene.parts[id]?.active ?? false;
  const scaled = wires.map((wire) => ({
    ...wire,
    points: wire.points.map(([x, y]): [number, number] => [x * across, y * down]),
  }));
  return (
    <Svg className="sketch" title="The machine" size={{ width: size.width, height: height * down }}>
      {scaled
        .toSorted((one, other) => Number(isActive(one.id)) - Number(isActive(other.id)))
        .map((wire) => (
          <WireMark key={wire.id} wire={wire} active={isActive(wire.id)} selected={false} />
        ))}
      {blocks.map(({ id, title, tone, rect }) => {
        const box = {
          x: rect.x * across,
          y: rect.y * down,
          width: rect.width * across,
          height: rect.height * down,
        };
        const text = { x: box.x + box.width / 2, room: box.width - 8, textAnchor: 'middle' as const };
        const notes = isActive(id) && box.width > 100 ? (frame.scene.parts[id]?.notes ?? []) : [];
        return (
          <g key={id} className={classes('block', `tone-${tone}`, isActive(id) && 'active')}>
            <rect className="body" rx={8} {...box} />
            <FitText
              className="title"
              text={title.replace(/:.*| 0$/, '')}
              size={TITLE}
              least={12}
              bold
              y={box.y + 22}
              {...text}
            />
            {notes.slice(0, Math.floor((box.height - 34) / 19)).map((note, row) => (
              <FitText
                key={String(row)}
                text={note}
                size={NOTE}
                least={12}
                y={box.y + 44 + 19 * row}
                {...text}
              />
            ))}
          </g>
        );
      })}
    </Svg>
  );
}
