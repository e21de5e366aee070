// Drawing a saved figure with resvg, which knows nothing of the app or of a browser.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { ROOT } from './system';

let loading: Promise<void> | undefined;

/** No theme has pure black. It is what a shape gets whose colour the file does not give. */
export async function blackPixels(svg: string) {
  loading ??= initWasm(readFileSync(join(ROOT, 'node_modules/@resvg/resvg-wasm/index_bg.wasm')));
  await loading;
  const { pixels } = new Resvg(svg, { fitTo: { mode: 'width', value: 600 } }).render();
  let black = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at] + pixels[at + 1] + pixels[at + 2] === 0 && pixels[at + 3] === 255) black++;
  }
  return black;
}
