import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { useRef } from 'react';

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  onFile: (file: File) => Promise<void>;
}

/** A button that asks for a file. */
export function FileButton({ onFile, ...rest }: Props): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const take = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) await onFile(file);
    // Otherwise choosing the same file again would be no change.
    input.value = '';
  };
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()} {...rest} />
      <input ref={picker} type="file" hidden onChange={({ target }) => take(target)} />
    </>
  );
}
