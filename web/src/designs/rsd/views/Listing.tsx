// The program with its counter, its jumps, and what CMP can test.

import type { ReactElement } from 'react';
import type { Insides, RsdDetails } from '../../../../wasm/core';
import { step } from '../../../state/player';
import type { Size } from '../../../ui/size';
import { classes } from '../../../views/marks';
import './rsd.css';

/** While a routine works for an instruction, the next instruction is where that routine ends. */
export function NextInstruction({ insides }: { insides: Insides }): ReactElement {
  return (
    <button
      type="button"
      className="small"
      title="Go to the next instruction"
      onClick={() => step(true, insides.waiting ? 'point' : 'cycle')}
    >
      Next
    </button>
  );
}

export function Listing({
  details: { listing },
  insides,
  size,
}: {
  details: RsdDetails;
  insides: Insides;
  size: Size;
}): ReactElement {
  const { pc, waiting, flag, index, states } = insides;
  const font = Math.max(11.5, Math.min(20, size.width / 30, size.height / 24));
  const pitch = Math.max(font * 1.45, Math.min(font * 2.2, (size.height - font * 4.5) / listing.length));
  const shown = Math.min(listing.length, Math.floor((size.height - font * 4.4) / pitch));
  const first = Math.max(0, Math.min(pc - Math.floor(shown / 2), listing.length - shown));
  const width = Math.min(size.width - 16, font * 27);
  const y = (address: number): number =>
    (Math.max(-0.5, Math.min(address - first, shown - 0.5)) + 0.5) * pitch;
  const jumps = listing.flatMap(({ target }, address) => (target === undefined ? [] : [{ address, target }]));
  const answer = (state: boolean): string => (state ? 'yes' : 'no');
  return (
    <svg
      className="listing tone-control"
      width={size.width}
      height={size.height}
      viewBox={`0 0 ${size.width} ${size.height}`}
      fontSize={font}
    >
      <title>The program, and the instruction that runs</title>
      <g
        transform={`translate(${(size.width - width) / 2} ${Math.max(4, (size.height - shown * pitch - font * 4) / 2)})`}
      >
        {listing.slice(first, first + shown).map(({ word, text }, row) => (
          <g
            key={String(first + row)}
            className={classes('operation', first + row === pc ? (waiting ? 'done' : 'active') : 'plain')}
            transform={`translate(${font * 2.6} ${row * pitch})`}
            aria-current={first + row === pc}
          >
            <rect className="body" y={1} width={width - font * 2.6} height={pitch - 2} rx={3} />
            <text className="mono inside" x={font * 0.5} y={pitch / 2 + font * 0.35}>
              {String(first + row).padStart(2, '\u00a0')} <tspan dx={font * 0.4}>{word}</tspan>
              <tspan dx={font} fontWeight={600}>
                {text}
              </tspan>
            </text>
            {first + row === pc && (
              <text className="inside" x={width - font * 3.1} y={pitch / 2 + font * 0.35} textAnchor="end">
                {waiting ? 'waits' : 'runs'}
              </text>
            )}
          </g>
        ))}
        {jumps.map(({ address, target }, order) => (
          <path
            key={address}
            className={classes('jump', address === pc && flag && 'taken')}
            d={`M${font * 2.5} ${y(address)}H${font * (1.6 - (order % 3) * 0.7)}V${y(target) - 2}H${font * 2.5}m-4 -3l4 3l-4 3`}
          />
        ))}
        <g transform={`translate(${font * 3.1} ${shown * pitch + font * 1.6})`} data-testid="states">
          <text>{`key: bit ${index} is ${Number(states[0])} · last: ${answer(states[1])}`}</text>
          <text y={font * 1.5}>{`infinity: ${answer(states[2])} · flag: ${flag ? 'set' : 'clear'}`}</text>
        </g>
      </g>
    </svg>
  );
}
