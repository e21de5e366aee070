// Pieces that several SVG views share.

import type { KeyboardEvent, MouseEvent, ReactElement, SVGProps } from 'react';
import type { OperationView } from '../../wasm/core';
import './marks.css';

const widths = new Map<string, number>();
let ruler: CanvasRenderingContext2D | null | undefined;

/** The width of a text in the page's font. */
export function textWidth(text: string, size: number, bold = false): number {
  const key = `${bold ? 600 : 400} ${text}`;
  ruler ??= document.createElement('canvas').getContext('2d');
  if (!widths.has(key) && ruler) {
    if (widths.size > 5000) widths.clear();
    ruler.font = `${bold ? 600 : 400} 100px ${getComputedStyle(document.body).fontFamily}`;
    widths.set(key, ruler.measureText(text).width / 100);
  }
  return (widths.get(key) ?? 0) * size;
}

interface FitProps extends SVGProps<SVGTextElement> {
  text: string;
  size: number;
  room: number;
  bold?: boolean;
}

/** Text that never leaves its room: it shrinks a little, and is then cut, with the whole as its tooltip. */
export function FitText({ text, size, room, bold = false, ...rest }: FitProps): ReactElement {
  const fitted = Math.max(size * 0.82, Math.min(size, room / textWidth(text, 1, bold)));
  let shown = text;
  for (let keep = text.length - 2; keep > 0 && textWidth(shown, fitted, bold) > room + 0.5; keep--)
    shown = `${text.slice(0, keep)}…`;
  return (
    <text fontSize={fitted} fontWeight={bold ? 600 : undefined} {...rest}>
      {shown !== text && <title>{text}</title>}
      {shown}
    </text>
  );
}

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

/** How far across its element a click is, from 0 to 1. */
export function shareOf({ clientX, currentTarget }: MouseEvent): number {
  const { left, width } = currentTarget.getBoundingClientRect();
  return (clientX - left) / width;
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

/** How far an operation is, `offset` cycles into its routine. */
export function progressOf(
  { issue, write = issue }: OperationView,
  offset: number,
): 'pending' | 'active' | 'done' {
  if (offset < issue) return 'pending';
  return offset <= write ? 'active' : 'done';
}
