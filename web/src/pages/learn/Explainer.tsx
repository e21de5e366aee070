// Explains the term under the resting pointer, or those of the control that the keyboard has reached. It reads the page's own
// text, so no view has to mark its terms, and the glossary is fetched only when it is first needed.

import { lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import type { Explained } from './Explanation';

const Explanation = lazy(() => import('./Explanation'));

/** How long the pointer or the focus must rest, in milliseconds. */
const REST = 600;
/** The most entries that are shown for one control. */
const MOST_ENTRIES = 2;
/** Where a letter is whatever a formula set has called a value, and not the glossary's symbol. */
const OWN_NAMES = '.graph, .schedule, .gantt, .kernel, .registers, .token, .notes, .sentence p';

async function underPointer(x: number, y: number): Promise<Explained | undefined> {
  const element = document.elementFromPoint(x, y);
  if (!element || element.closest('input, textarea, select, code, pre, .code, .glossary, .plain-text'))
    return undefined;
  const texts = [...element.childNodes].filter((node) => node instanceof Text);
  if (texts.length === 0) return undefined;
  const { mentionsIn } = await import('./entries');
  for (const node of texts) {
    for (const { term, start, end } of mentionsIn(node.data)) {
      const isLetter = /^[a-z]$/i.test(node.data.slice(start, end));
      if (isLetter && element.closest(OWN_NAMES)) continue;
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, end);
      const box = [...range.getClientRects()].find(
        ({ left, right, top, bottom }) => left - 2 <= x && x <= right + 2 && top <= y && y <= bottom,
      );
      if (box) return { terms: [term], box };
    }
  }
  return undefined;
}

async function ofControl(control: Element): Promise<Explained | undefined> {
  if (!control.matches(':focus-visible') || control.closest('.code')) return undefined;
  const labels =
    control instanceof HTMLInputElement || control instanceof HTMLSelectElement
      ? [...(control.labels ?? [])]
      : [];
  const group = control.closest('[role=radiogroup]');
  const names = [
    group?.ariaLabel,
    control.ariaLabel,
    ...[...labels, ...(control instanceof HTMLButtonElement ? [control] : [])].map(
      (label) => label.firstChild?.textContent || label.textContent,
    ),
  ];
  const { mentionsIn } = await import('./entries');
  const terms = [...new Set(names.flatMap((name) => mentionsIn(name ?? '').map(({ term }) => term)))];
  return terms.length > 0
    ? { terms: terms.slice(0, MOST_ENTRIES), box: (group ?? control).getBoundingClientRect() }
    : undefined;
}

export function Explainer(): ReactElement {
  const [explained, setExplained] = useState<Explained>();
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: true };
    let timer: ReturnType<typeof setTimeout> | undefined;
    let asked = 0;
    const hide = (): void => {
      clearTimeout(timer);
      asked++;
      setExplained(undefined);
    };
    const later = (find: () => Promise<Explained | undefined>): void => {
      hide();
      const mine = asked;
      // Without a network the glossary may be missing. Then there is nothing to say.
      timer = setTimeout(() => find().then((found) => mine === asked && setExplained(found), hide), REST);
    };
    addEventListener(
      'pointermove',
      ({ clientX, clientY, buttons }) =>
        buttons === 0 ? later(() => underPointer(clientX, clientY)) : hide(),
      options,
    );
    // Only Tab counts: a click gives the focus too, and whoever types in a field knows what it is.
    addEventListener(
      'keyup',
      ({ key, target }) => key === 'Tab' && target instanceof Element && later(() => ofControl(target)),
      options,
    );
    for (const type of ['keydown', 'pointerdown', 'wheel', 'focusout']) addEventListener(type, hide, options);
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return <Suspense>{explained && <Explanation {...explained} />}</Suspense>;
}
