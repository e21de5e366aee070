import { type ChangeEvent, type KeyboardEvent, useRef, useState } from 'react';
import { commitLater } from '../run/typing';

interface Draft {
  value: string;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void;
  onKeyDown: (event: KeyboardEvent) => void;
  onBlur: () => void;
}

/**
 * The props of a text field that commits on Enter, on leaving, and after a pause in typing. An empty field
 * waits for Enter or leaving, since it is usually about to be filled.
 */
export function useDraft(value: string, commit: (text: string) => void, pauseMs = 450): Draft {
  const [draft, setDraft] = useState<string>();
  const cancel = useRef<() => void>(undefined);
  const finish = (text = draft): void => {
    cancel.current?.();
    if (text !== undefined) commit(text);
    setDraft(undefined);
  };
  return {
    value: draft ?? value,
    onChange: ({ target: { value: text } }) => {
      setDraft(text);
      cancel.current?.();
      if (text.trim() !== '' && pauseMs > 0) cancel.current = commitLater(() => finish(text), pauseMs);
    },
    onKeyDown: (event) => {
      if (event.key !== 'Enter') return;
      event.preventDefault();
      finish();
    },
    onBlur: () => finish(),
  };
}

const LARGEST = 1e9;

/**
 * The same for a whole number, or for none. Any other text is never rounded or clamped into one: it stays in the
 * field as `refused`, until it is mended or the number changes from elsewhere.
 */
export function useWholeNumber(
  value: number | undefined,
  commit: (value: number | undefined) => void,
): { draft: Draft; refused: string | undefined; forget: () => void } {
  const [fault, setFault] = useState<{ text: string; inPlaceOf: number | undefined }>();
  if (fault && fault.inPlaceOf !== value) setFault(undefined);
  const draft = useDraft(fault?.text ?? String(value ?? ''), (text) => {
    const number = Number(text);
    const isWhole = Number.isInteger(number) && number >= 0 && number <= LARGEST;
    setFault(isWhole ? undefined : { text, inPlaceOf: value });
    if (isWhole) commit(text.trim() === '' ? undefined : number);
  });
  return { draft, refused: fault?.text, forget: () => setFault(undefined) };
}
