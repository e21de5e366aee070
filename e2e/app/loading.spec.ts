// What a first visit downloads, and what it sees meanwhile.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BUDGET } from '../../scripts/lib/budget.mjs';
import { button, cycle, expect, test } from './fixtures';
import { APP, startHost } from './host';

function compressedBytes(paths: string[]) {
  const files = [...new Set(paths)].map((path) => (path === '/' ? 'index.html' : path));
  const sizes = files.map((file) => gzipSync(readFileSync(join(APP, file))).length);
  return sizes.reduce((sum, size) => sum + size);
}

test('the page shows its progress while the WASM file is held back, and keeps to its budget', async ({
  browser,
}) => {
  const asked: string[] = [];
  const gate = new EventTarget();
  const host = await startHost(async (request, response, serveFile) => {
    const path = request.url ?? '';
    asked.push(path);
    if (!path.endsWith('.wasm')) return serveFile();
    const wasm = readFileSync(join(APP, path));
    const half = Math.floor(wasm.length / 2);
    response.writeHead(200, { 'Content-Type': 'application/wasm' });
    response.write(wasm.subarray(0, half));
    await once(gate, 'open');
    response.end(wasm.subarray(half));
  });
  const profile = await browser.newContext();
  const page = await profile.newPage();
  await page.goto(host.url);

  const progress = page.getByRole('progressbar', { name: 'Loading the simulator' });
  await expect(progress).toBeVisible();
  await expect.poll(async () => Number(await progress.getAttribute('value'))).toBeCloseTo(0.5, 1);
  const withoutWasm = asked.filter((path) => !path.endsWith('.wasm'));
  expect(compressedBytes(withoutWasm)).toBeLessThanOrEqual(BUDGET.drawn);

  gate.dispatchEvent(new Event('open'));
  // The first visit plays by itself.
  await expect(page.getByTestId('sentence')).toContainText('is doubled');
  expect(compressedBytes(asked)).toBeLessThanOrEqual(BUDGET.playable);
  await button(page, 'Open the workbench').click();
  await expect(page.locator('.panel-datapath')).toBeVisible();
  const first = await cycle(page);
  await button(page, 'Play').click();
  await expect.poll(() => cycle(page)).toBeGreaterThan(first);
  expect(asked.filter((path) => path.endsWith('.wasm'))).toHaveLength(1);
  expect(asked.filter((path) => path.includes('Page-'))).toEqual([]);
  expect(compressedBytes(asked)).toBeLessThanOrEqual(BUDGET.playable);
  await profile.close();
  await host.stop();
});
