// What the editor says below the schedule.

import type { ReactElement } from 'react';
import { count } from '../../../../shared/format';
import { serialSentence } from '../../../../shared/loops';
import type { Board, Room } from '../../../../wasm/core';
import type { Search } from '../../../state/search';

/** More stretches of legal cycles than this are not listed. */
const MOST_STRETCHES = 10;

function verdictOf({ running, progress }: Search, anneals: boolean): string {
  if (!progress) return running ? 'Searching…' : '';
  const { length, bound, proven, over, states, registers } = progress;
  if (registers !== undefined) return serialSentence(length, registers);
  if (proven) return `${length} cycles is proven optimal: the lower bound is ${bound}.`;
  const ended = `${over ? 'Out of memory' : 'Stopped'}, and not proven optimal`;
  const lead = running ? 'Searching' : ended;
  const work = anneals ? 'orders have been tried' : 'partial schedules are ruled out';
  return `${lead}: the best has ${length} cycles, and the lower bound is ${bound}. ${count(states)} ${work}.`;
}

export function SearchNote({ search, anneals }: { search: Search; anneals: boolean }): ReactElement {
  return (
    <p className="verdict" role="status" data-testid="verdict">
      {search.running && <progress aria-label="Searching" />}
      {verdictOf(search, anneals)}
    </p>
  );
}

function legalCycles(room: Room, lane: number): string {
  const stretches = room
    .filter(([own]) => own === lane)
    .map(([, first, last]) => (first === last ? first : `${first}–${last}`));
  const listed = stretches.slice(0, MOST_STRETCHES).join(', ');
  return stretches.length > MOST_STRETCHES ? `${listed} …` : listed;
}

interface RoomProps {
  board: Board;
  selected: string | undefined;
  room: Room;
}

/** Where the selected operation may be issued. */
export function RoomNote({ board, selected, room }: RoomProps): ReactElement {
  const operation = board.routine.operations.find(({ id }) => id === selected);
  if (!operation) {
    return (
      <p className="hint">
        Drag an operation, or focus it and press the arrow keys; Shift moves by 10 cycles. Green marks where
        it may be issued.
      </p>
    );
  }
  const lanes = [...new Set(room.map(([lane]) => lane))];
  const places = lanes.map((lane) => `${legalCycles(room, lane)} on ${board.lanes[lane]?.name}`);
  return (
    <p className="hint" data-testid="range">
      <b>{operation.text}</b>{' '}
      {places.length > 0
        ? `is legal in cycle ${places.join('; ')}.`
        : 'has no legal cycle while the others stay.'}
    </p>
  );
}
