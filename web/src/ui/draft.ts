import { type ChangeEvent, type KeyboardEvent, useEffect, useRef, useState } from 'react';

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
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const finish = (text = draft): void => {
    clearTimeout(timer.current);
    if (text !== undefined) commit(text);
    setDraft(undefined);
  };
  return {
    value: draft ?? value,
    onChange: ({ target: { value: text } }) => {
      setDraft(text);
      clearTimeout(timer.current);
      if (text.trim() !== '' && pauseMs > 0) timer.current = setTimeout(finish, pauseMs, text);
    },
    onKeyDown: (event) => {
      if (event.key !== 'Enter') return;
      event.preventDefault();
      finish();
    },
    onBlur: () => finish(),
  };
}
