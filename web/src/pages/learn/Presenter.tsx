// A slide's caption, and the keys that a clicker sends.

import { type ReactElement, useEffect } from 'react';
import type { Lecture } from '../../../wasm/core';
import { EMBEDDED } from '../../state/course';
import { step } from '../../state/player';
import { useView } from '../../state/store';
import { IconButton } from '../../ui/Icon';
import { isForControl, takeKey } from '../keyboard';
import { openSlide } from './navigation';

const MOVES: Record<string, number> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

export function Presenter({ lecture }: { lecture: Lecture }): ReactElement {
  const index = useView('slide') ?? 0;
  const go = (by: number): void => openSlide(lecture, index + by, true);
  const leave = (): void => openSlide(lecture, index, false);
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const move = MOVES[event.key];
      const isTaken = isForControl(event) && !event.key.startsWith('Page');
      if (document.querySelector('dialog') || event.altKey || isTaken) return;
      if (event.key === 'Escape' && !EMBEDDED) leave();
      else if (move === undefined) return;
      else if (event.shiftKey) step(move > 0);
      else go(move);
      takeKey(event);
    };
    addEventListener('keydown', listen, true);
    return () => removeEventListener('keydown', listen, true);
  });
  return (
    <header className="presenter">
      <h1 className="plain-text" aria-live="polite">
        {lecture.slides[index]?.caption || lecture.title}
      </h1>
      <nav aria-label="Slides">
        <IconButton icon="back" label="Previous slide" disabled={index === 0} onClick={() => go(-1)} />
        <span className="muted">{`${index + 1} / ${lecture.slides.length}`}</span>
        <IconButton
          icon="forward"
          label="Next slide"
          disabled={index + 1 === lecture.slides.length}
          onClick={() => go(1)}
        />
        {document.fullscreenEnabled && (
          <IconButton
            icon="enlarge"
            label="Full screen"
            onClick={() =>
              document.fullscreenElement
                ? document.exitFullscreen()
                : document.documentElement.requestFullscreen()
            }
          />
        )}
        {!EMBEDDED && <IconButton icon="close" label="Stop presenting" onClick={leave} />}
      </nav>
    </header>
  );
}
