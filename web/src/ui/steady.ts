import { useEffect, useRef, useState } from 'react';

/** A value that stands still while a button is held down, so that the page does not move from under the click. */
export function useSteady<T>(value: T): T {
  const [held, setHeld] = useState(false);
  const shown = useRef(value);
  if (!held) shown.current = value;
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const press = ({ target }: Event): void =>
      setHeld(target instanceof Element && target.closest('button') !== null);
    const release = (): unknown => setTimeout(setHeld, 0, false);
    addEventListener('pointerdown', press, options);
    for (const type of ['pointerup', 'pointercancel', 'keydown']) addEventListener(type, release, options);
    return () => listening.abort();
  }, []);
  return shown.current;
}
