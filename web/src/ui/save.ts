// Handing files to the user.

export function saveFile(name: string, parts: BlobPart[], type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(parts, { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const PAINT = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linejoin',
  'opacity',
  'font-family',
  'font-size',
  'font-weight',
  'text-anchor',
  'paint-order',
];

/** Saves a view as an SVG file that needs no style sheet. Colours go through a canvas, which makes them plain RGB. */
export function saveSvg(name: string, svg: SVGSVGElement): void {
  const pixel = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  const plain = (value: string): string => {
    if (!pixel || !value.startsWith('color(')) return value;
    pixel.fillStyle = value;
    pixel.fillRect(0, 0, 1, 1);
    return `rgb(${pixel.getImageData(0, 0, 1, 1).data.slice(0, 3).join(',')})`;
  };
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('*');
  svg.querySelectorAll('*').forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const property of PAINT)
      copies[index]?.setAttribute(property, plain(style.getPropertyValue(property)));
  });
  copy.setAttribute('style', `background: ${getComputedStyle(document.body).getPropertyValue('--panel')}`);
  saveFile(name, [new XMLSerializer().serializeToString(copy)], 'image/svg+xml');
}
