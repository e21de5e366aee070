// The program with its counter, its jumps, and what CMP can test.

import type { ReactElement } from 'react';
import { clamp, windowStart } from '../../../../shared/numbers';
import type { Insides, Listed, Rect, RsdDetails } from '../../../../wasm/core';
import { numeral } from '../../../run/values';
import { classes } from '../../../ui/classes';
import type { Size } from '../../../ui/size';
import { ARROWHEAD, baselineAt, Svg, translate } from '../../../views/Svg';

interface LineProps {
  address: number;
  instruction: Listed;
  insides: Insides;
  /** Its box. */
  rect: Rect;
  font: number;
}

function Line({ address, instruction, insides: { pc, waiting }, rect, font }: LineProps): ReactElement {
  const current = address === pc;
  const stage = waiting ? 'done' : 'active';
  const baseline = baselineAt(rect.height / 2, font);
  return (
    <g
      className={classes('operation', current ? stage : 'plain')}
      transform={translate(rect.x, rect.y)}
      aria-current={current}
    >
      <rect className="body" y={1} width={rect.width} height={rect.height - 2} rx={3} />
      <text className="mono inside" x={font * 0.5} y={baseline}>
        {String(address).padStart(2, '\u00a0')} <tspan dx={font * 0.4}>{instruction.word}</tspan>
        <tspan dx={font} fontWeight={600}>
          {instruction.text}
        </tspan>
      </text>
      {current && (
        <text className="inside" x={rect.width - font * 0.5} y={baseline} textAnchor="end">
          {waiting ? 'waits' : 'runs'}
        </text>
      )}
    </g>
  );
}

const answer = (state: boolean): string => (state ? 'yes' : 'no');

/** What the program can test, in two lines. */
function stateLines({ states, flag, index, added }: Insides): [string, string] {
  const [keyBit, isLast, isInfinity] = states;
  const key =
    added?.carry === undefined
      ? `bit ${index} is ${Number(keyBit)}`
      : `digit ${index} is ${numeral(added.digit)}, carry ${Number(added.carry)}`;
  const home = added ? ` · Q in ${added.exchanged ? 'R2, R3' : 'R0, R1'}` : '';
  return [
    `key: ${key} · last: ${answer(isLast)}`,
    `infinity: ${answer(isInfinity)} · flag: ${flag ? 'set' : 'clear'}${home}`,
  ];
}

interface Jump {
  address: number;
  target: number;
  /** 0 is next to the words. */
  track: number;
}

const TRACKS = 4;

/** The jumps, each on the innermost track where it passes no other. The short ones choose first. */
function jumpsOf(listing: Listed[]): Jump[] {
  const all = listing.flatMap(({ target }, address) => (target === undefined ? [] : [{ address, target }]));
  const low = ({ address, target }: Omit<Jump, 'track'>): number => Math.min(address, target);
  const high = ({ address, target }: Omit<Jump, 'track'>): number => Math.max(address, target);
  const placed: Jump[] = [];
  for (const jump of all.toSorted((a, b) => high(a) - low(a) - (high(b) - low(b)))) {
    const passed = placed.filter((other) => low(other) <= high(jump) && low(jump) <= high(other));
    let track = 0;
    while (track < TRACKS - 1 && passed.some((other) => other.track === track)) track += 1;
    placed.push({ ...jump, track });
  }
  return placed;
}

interface Props {
  details: RsdDetails;
  insides: Insides;
  size: Size;
}

export function Listing({ details: { listing }, insides, size }: Props): ReactElement {
  const { pc, flag } = insides;
  const [keyLine, flagLine] = stateLines(insides);
  const font = clamp(Math.min(size.width / 30, size.height / 24), 11.5, 20);
  const pitch = clamp((size.height - font * 4.5) / listing.length, font * 1.45, font * 2.2);
  const shown = Math.min(listing.length, Math.floor((size.height - font * 4.4) / pitch));
  const first = windowStart(pc, shown, listing.length);
  const width = Math.min(size.width - 16, font * 27);
  const top = Math.max(4, (size.height - shown * pitch - font * 4) / 2);
  const gutter = font * 2.6;

  // A jump to a line out of sight ends at the edge.
  const y = (address: number): number => clamp(address - first + 0.5, 0, shown) * pitch;
  const trackX = (track: number): number => font * (1.7 - track * 0.5);
  return (
    <Svg
      className="listing tone-control"
      title="The program, and the instruction that runs"
      size={size}
      fontSize={font}
    >
      <g transform={translate((size.width - width) / 2, top)}>
        {listing.slice(first, first + shown).map((instruction, row) => (
          <Line
            key={String(first + row)}
            address={first + row}
            instruction={instruction}
            insides={insides}
            rect={{ x: gutter, y: row * pitch, width: width - gutter, height: pitch }}
            font={font}
          />
        ))}
        {jumpsOf(listing).map(({ address, target, track }) => (
          <path
            key={address}
            className={classes('jump', address === pc && flag && 'taken')}
            d={`M${font * 2.5} ${y(address)}H${trackX(track)}V${y(target) - 2}H${font * 2.5}${ARROWHEAD.right}`}
          />
        ))}
        <g transform={translate(font * 3.1, shown * pitch + font * 1.6)} data-testid="states">
          <text>{keyLine}</text>
          <text y={font * 1.5}>{flagLine}</text>
        </g>
      </g>
    </Svg>
  );
}
