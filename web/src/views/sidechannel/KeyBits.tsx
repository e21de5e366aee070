// The bits that an attack has read, each under the scores of its two hypotheses.

import type { ReactElement } from 'react';
import type { BitGuess } from '../../../wasm/core';
import { classes } from '../../ui/classes';
import './sidechannel.css';

interface Props {
  bits: BitGuess[];
  /** The position of the chosen one. */
  chosen: number;
  onPick: (position: number) => void;
}

export function KeyBits({ bits, chosen, onPick }: Props): ReactElement {
  const largest = Math.max(Number.MIN_VALUE, ...bits.flatMap(({ scores }) => scores.map(Math.abs)));
  const bar = (score: number, hypothesis: number): ReactElement => (
    <i
      key={hypothesis}
      className={`hypothesis-${hypothesis}`}
      style={{ height: `${(100 * Math.abs(score)) / largest}%` }}
    />
  );
  return (
    <div className="key-bits">
      {bits.map(({ position, scores, guess, actual }) => (
        <button
          key={position}
          type="button"
          className={classes(guess === actual ? 'right' : 'wrong')}
          aria-pressed={position === chosen}
          title={`Bit ${position} is ${actual}, and is read as ${guess}`}
          onClick={() => onPick(position)}
        >
          <span className="scores">{scores.map(bar)}</span>
          <b className="mono">{guess === actual ? guess : <s>{guess}</s>}</b>
          <small>{position}</small>
        </button>
      ))}
    </div>
  );
}
