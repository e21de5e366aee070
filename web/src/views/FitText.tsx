import { createContext, type ReactElement, type SVGProps, useContext } from 'react';
import { clamp } from '../../shared/numbers';
import { textWidth } from './ruler';

interface FitProps extends SVGProps<SVGTextElement> {
  text: string;
  size: number;
  room: number;
  bold?: boolean;
  /** The smallest type that it shrinks to. */
  least?: number;
}

/** No text of a view is smaller than this. */
export const SMALLEST_TYPE = 11;

/** The same in the units of a drawing that is scaled down. */
export const TypeFloor = createContext(SMALLEST_TYPE);

/** Text that never leaves its room: it shrinks a little, and is then cut, with the whole as its tooltip. */
export function FitText({ text, size, room, bold = false, least, ...rest }: FitProps): ReactElement {
  const floor = useContext(TypeFloor);
  const fitted = Math.max(least ?? floor, clamp(room / textWidth(text, 1, bold), size * 0.82, size));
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
