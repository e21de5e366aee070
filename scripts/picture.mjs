// `npm run picture`: records the README's animation from the built app's first visit.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { decode } from 'fast-png';
import { encode } from 'modern-gif';
import { preview } from 'vite';
import { root } from './lib/shell.mjs';
import { systemChromium } from './lib/system.mjs';

const WINDOW = { width: 1024, height: 600 };
/** The picture alone, without the buttons below it. */
const SIZE = { width: 1024, height: 522 };
const FRAMES = 48;
const FRAME_MILLISECONDS = 220;

/**
 * A screenshot has three bytes for a pixel, and the encoder wants a fourth for its opacity.
 * @param {Uint8Array} png
 * @returns {Uint8ClampedArray<ArrayBuffer>}
 */
function pixelsOf(png) {
  const { data, channels, width, height } = decode(png);
  const pixels = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++)
    pixels.set(data.subarray(channels * pixel, channels * pixel + 3), 4 * pixel);
  return pixels;
}

const server = await preview({ configFile: join(root, 'vite.config.ts') });
const browser = await chromium.launch({ executablePath: systemChromium() });
const page = await browser.newPage({ viewport: WINDOW, serviceWorkers: 'block' });
await page.goto(server.resolvedUrls?.local[0] ?? '');
await page.getByRole('button', { name: 'Pause' }).click();

const slider = page.getByLabel('Cycle');
const last = Number(await slider.getAttribute('max'));
const frames = [];
for (let frame = 1; frame <= FRAMES; frame++) {
  const cycle = Math.round((last * frame) / FRAMES);
  await slider.fill(String(cycle));
  await page.getByText(`Cycle ${cycle} of`).waitFor();
  const png = await page.screenshot({ clip: { x: 0, y: 0, ...SIZE }, animations: 'disabled' });
  // The result stays for a while before the picture begins again.
  frames.push({ data: pixelsOf(png), delay: frame === FRAMES ? 2000 : FRAME_MILLISECONDS });
}
await browser.close();
await server.close();

const gif = await encode({ ...SIZE, frames, maxColors: 128 });
writeFileSync(join(root, 'docs', 'first-visit.gif'), new Uint8Array(gif));
