import type { ReactElement, SVGProps } from 'react';
import { clamp } from '../../shared/numbers';
import { textWidth } from './ruler';

interface FitProps extends SVGProps<SVGTextElement> {
  text: string;
  size: number;
  room: number;
  bold?: boolean;
}

/** Text that never leaves its room: it shrinks a little, and is then cut, with the whole as its tooltip. */
export function FitText({ text, size, room, bold = false, ...rest }: FitProps): ReactElement {
  const fitted = clamp(room / textWidth(text, 1, bold), size * 0.82, size);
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
