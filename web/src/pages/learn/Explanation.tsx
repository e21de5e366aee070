// Some entries of the glossary, beside what names them.

import { computePosition, flip, offset, shift } from '@floating-ui/dom';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { Prose } from './Prose';
import type { Term } from './terms';
import './learn.css';

export interface Explained {
  terms: Term[];
  box: DOMRect;
}

export default function Explanation({ terms, box }: Explained): ReactElement {
  const tip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = tip.current;
    if (!element) return;
    // As a popover it lies above a dialog too.
    element.showPopover();
    const middleware = [offset(8), flip(), shift({ padding: 6 })];
    computePosition({ getBoundingClientRect: () => box }, element, {
      placement: 'top',
      strategy: 'fixed',
      middleware,
    }).then(({ x, y }) => {
      Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
    });
  }, [box]);
  return (
    <div ref={tip} popover="manual" className="card explanation" role="tooltip" aria-live="polite">
      {terms.map(({ id, title, text }) => (
        <div key={id}>
          <b>{title}</b>
          <Prose text={text} isInert />
        </div>
      ))}
    </div>
  );
}
