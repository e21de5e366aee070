// Making parts of an SVG answer to the mouse and the keyboard.

import type { KeyboardEvent, MouseEvent, ReactElement, SVGProps } from 'react';

/** The props that make an SVG group a button, for mouse and keyboard. */
export function pressable(
  label: string,
  pressed: boolean | undefined,
  onPress: () => void,
): SVGProps<SVGGElement> {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onPress();
  };
  return {
    role: 'button',
    tabIndex: 0,
    'aria-label': label,
    'aria-pressed': pressed,
    onClick: onPress,
    onKeyDown,
  };
}

interface BackdropProps extends SVGProps<SVGRectElement> {
  /** Is told how far across it the click was, from 0 to 1. */
  onPick: (share: number) => void;
}

/** An unseen area in which a click goes to a cycle. */
export function Backdrop({ onPick, ...rest }: BackdropProps): ReactElement {
  const onClick = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPick((clientX - left) / width);
  };
  // biome-ignore lint/a11y/noStaticElementInteractions: the transport does the same from the keyboard.
  return <rect className="backdrop" onClick={onClick} {...rest} />;
}
