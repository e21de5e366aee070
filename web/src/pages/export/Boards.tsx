// Which boards the core fits.

import type { ReactElement } from 'react';
import type { BoardFit, Likelihood } from '../../../wasm/core';

const WORDS: Record<Likelihood, string> = { fits: 'fits', mayFit: 'may fit', tooLarge: 'does not fit' };

export function Boards({ fits }: { fits: BoardFit[] }): ReactElement {
  return (
    <div className="boards">
      <span>
        Boards for <code>make bitstream</code>, estimated from the area:
      </span>
      <ul aria-label="Boards">
        {fits.map(({ board, command, likelihood }) => (
          <li key={board} className={likelihood} title={command}>
            {board}: <b>{WORDS[likelihood]}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
