// The program: its instruction set, and its listing to step through.

import type { ReactElement } from 'react';
import type { Insides } from '../../../wasm/core';
import type { Programming } from '../../panels/design';
import type { Moment } from '../../run/moment';
import { step } from '../../state/player';
import { Listing } from './views/Listing';

export function insidesOf({ frame }: Moment): Insides | undefined {
  const { live } = frame.scene;
  return live?.design === 'rsd' ? live : undefined;
}

/** While a routine works for an instruction, the next instruction is where that routine ends. */
function NextInstruction({ insides }: { insides: Insides }): ReactElement {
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

export const programming: Programming<'rsd'> = {
  mnemonics: [
    'NOP',
    'INI',
    'CMP',
    'JMP',
    'WPA',
    'WPD',
    'XPA',
    'XPD',
    'FIN',
    'SWP',
    'CSW',
    'LSB',
    'NAF',
    'SGN',
    'WPS',
    'XPS',
  ],
  instructions: [
    { name: 'INI', effect: 'Loads P, makes Q infinity, and goes to the top bit of k' },
    { name: 'WPD, WPA', effect: 'Q ← 2Q, and Q ← Q + P' },
    { name: 'XPD, XPA', effect: 'The same, with the same field operations in both' },
    { name: 'WPS, XPS', effect: 'Q ← Q − P, with the operations of WPA or of XPA' },
    { name: 'SWP, CSW', effect: 'Exchanges Q and P: always, or if the digit of k is not 0' },
    { name: 'LSB, NAF', effect: 'Goes to digit 0, and upward from there: through the bits of k, or its NAF' },
    {
      name: 'CMP S, V',
      effect:
        'Sets the flag if S is not V. S is key (the digit is not 0), last, infinity or zero. A test of last also moves on to the next digit',
    },
    { name: 'SGN', effect: 'Sets the flag if the digit is −1' },
    { name: 'JMP A', effect: 'Goes to a label or an address, if the flag is set' },
    { name: 'NOP, FIN', effect: 'Waits for a cycle; gives Q as the result' },
  ],
  controls(moment) {
    const insides = insidesOf(moment);
    return insides && <NextInstruction insides={insides} />;
  },
  listing(moment, details, size) {
    const insides = insidesOf(moment);
    return insides && <Listing details={details} insides={insides} size={size} />;
  },
};
