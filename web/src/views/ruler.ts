// Measuring text. It is all that the views ask of the browser.

/** Texts are measured once, at this size, and scaled. */
const MEASURED_SIZE = 100;
const MOST_REMEMBERED = 5000;

const widths = new Map<string, number>();
let ruler: CanvasRenderingContext2D | null | undefined;

/** The width of a text in the page's font. */
export function textWidth(text: string, size: number, bold = false): number {
  const weight = bold ? 600 : 400;
  const key = `${weight} ${text}`;
  ruler ??= document.createElement('canvas').getContext('2d');
  if (!widths.has(key) && ruler) {
    if (widths.size > MOST_REMEMBERED) widths.clear();
    ruler.font = `${weight} ${MEASURED_SIZE}px ${getComputedStyle(document.body).fontFamily}`;
    widths.set(key, ruler.measureText(text).width / MEASURED_SIZE);
  }
  return (widths.get(key) ?? 0) * size;
}
