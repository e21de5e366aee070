import { type ButtonHTMLAttributes, type ReactElement, useEffect, useState } from 'react';

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** Whether what it acts on is still being worked out. */
  waiting: boolean;
  onPress: () => void;
}

/**
 * A button that remembers a click until it can act. Pressing it takes the focus from a field, whose new value
 * starts some work; if the button were disabled meanwhile, that very click would be lost.
 */
export function PatientButton({ waiting, onPress, disabled, ...rest }: Props): ReactElement {
  const [pressed, setPressed] = useState(false);
  useEffect(() => {
    if (!pressed || (waiting && !disabled)) return;
    setPressed(false);
    if (!disabled) onPress();
  }, [pressed, waiting, disabled, onPress]);
  return (
    <button
      type="button"
      disabled={disabled}
      aria-busy={pressed}
      onClick={() => setPressed(true)}
      {...rest}
    />
  );
}
