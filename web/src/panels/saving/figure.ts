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

/** The page takes the theme while the colours are read, and is not painted meanwhile. */
export function standalone(svg: SVGSVGElement, theme: Theme): Figure {
  const pixel = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  // A mixed colour goes through a canvas, which makes it plain RGB.
  const plain = (value: string): string => {
    if (!pixel || !value.startsWith('color(')) return value;
    pixel.fillStyle = value;
    pixel.fillRect(0, 0, 1, 1);
    return `rgb(${pixel.getImageData(0, 0, 1, 1).data.slice(0, 3).join(',')})`;
  };
  const { dataset } = document.documentElement;
  const shown = dataset.theme;
  const copy = svg.cloneNode(true) as SVGSVGElement;
  dataset.theme = theme;
  const copies = copy.querySelectorAll('*');
  svg.querySelectorAll('*').forEach((element, index) => {
    const style = getComputedStyle(element);
    const twin = copies[index];
    for (const property of PAINT) twin?.setAttribute(property, plain(style.getPropertyValue(property)));
    for (const attribute of ['class', 'tabindex', 'role']) twin?.removeAttribute(attribute);
    // What travels along a wire is placed by the style sheet alone.
    if (style.offsetPath !== 'none') twin?.setAttribute('style', `offset: ${style.offset}`);
  });
  const { x, y, width, height } = svg.viewBox.baseVal;
  const ground = document.createElementNS(svg.namespaceURI, 'rect');
  const fill = getComputedStyle(document.body).getPropertyValue('--panel');
  for (const [name, value] of Object.entries({ x, y, width, height, fill }))
    ground.setAttribute(name, String(value));
  dataset.theme = shown;
  copy.prepend(ground);
  copy.removeAttribute('class');
  for (const [name, value] of Object.entries({ width, height })) copy.setAttribute(name, String(value));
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
