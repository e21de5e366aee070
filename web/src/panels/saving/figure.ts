// A view as a file that needs no style sheet.

import type { Theme } from '../../state/theme';

const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'opacity',
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'text-anchor',
  'paint-order',
];
/** The pixels of a PNG's longer side. */
const PNG_SIZE = 2400;

export interface Figure {
  text: string;
  width: number;
  height: number;
}

const pixel = document.createElement('canvas').getContext('2d', { willReadFrequently: true });

/** A mixed colour goes through a canvas, which makes it plain RGB. Any other value stays as it is. */
function plain(value: string): string {
  // Not every drawing program knows a colour with an alpha, and some paint it black.
  if (value === 'rgba(0, 0, 0, 0)') return 'none';
  if (!pixel || !value.startsWith('color(')) return value;
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = value;
  pixel.fillRect(0, 0, 1, 1);
  const [red, green, blue] = pixel.getImageData(0, 0, 1, 1).data;
  return `rgb(${red},${green},${blue})`;
}

function setAttributes(element: Element, attributes: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

/** A copy in which what the style sheet does is written into each element. */
function paintedCopy(svg: SVGSVGElement): SVGSVGElement {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const twins = copy.querySelectorAll('*');
  for (const [index, element] of svg.querySelectorAll('*').entries()) {
    const style = getComputedStyle(element);
    const twin = twins[index];
    for (const property of PAINT) twin?.setAttribute(property, plain(style.getPropertyValue(property)));
    if (element instanceof SVGElement && element.style.transform) {
      twin?.setAttribute('transform', new DOMMatrix(element.style.transform).toString());
    }
  }
  // An inline style would override the attributes, and may name a variable that only the page has.
  for (const element of [copy, ...twins]) {
    for (const attribute of ['class', 'style', 'tabindex', 'role']) element.removeAttribute(attribute);
  }
  return copy;
}

export function standalone(svg: SVGSVGElement, theme: Theme): Figure {
  // The page takes the theme while the colours are read, and is not painted meanwhile.
  const { dataset } = document.documentElement;
  const shownTheme = dataset.theme;
  dataset.theme = theme;
  const copy = paintedCopy(svg);
  const fill = getComputedStyle(document.body).getPropertyValue('--panel');
  dataset.theme = shownTheme;

  const { x, y, width, height } = svg.viewBox.baseVal;
  const ground = document.createElementNS(svg.namespaceURI, 'rect');
  setAttributes(ground, { x, y, width, height, fill });
  copy.prepend(ground);
  setAttributes(copy, { width, height });
  // XML has no way to hold these.
  const text = new XMLSerializer().serializeToString(copy).replace(/[^\n\P{Cc}]|[\p{Cs}\ufffe\uffff]/gu, ' ');
  return { text, width, height };
}

export async function rasterize({ text, width, height }: Figure): Promise<Blob> {
  const image = new Image();
  const scale = PNG_SIZE / Math.max(width, height);
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
