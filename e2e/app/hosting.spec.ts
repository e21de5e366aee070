// Links that last, a static host's sub-path, and no network.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { inFolder, ROOT } from '../support/system';
import { button, cycle, download, expect, settled, test } from './fixtures';

test.describe.configure({ mode: 'parallel' });

for (const design of ['fap', 'converter', 'ecm', 'folded', 'rsd']) {
  test(`a link to ${design} gives a fresh profile the same cycle, state and bundle`, ({ page, browser }) =>
    inFolder(async (folder) => {
      const file = join(ROOT, `wasm-core/project/tests/frozen/v1-${design}.tauscope.json`);
      const { cursor } = JSON.parse(readFileSync(file, 'utf8'));
      await page.locator('input[type=file]').setInputFiles(file);
      await expect.poll(() => cycle(page)).toBe(cursor);
      await button(page, 'Step forward').click();
      await expect.poll(() => cycle(page)).toBe(cursor + 1);
      await button(page, 'Share').click();
      const link = page.getByRole('textbox', { name: 'Link' });
      await expect(link).toHaveValue(/#v1/);
      const profile = await browser.newContext();
      const other = await profile.newPage();
      await other.goto(await link.inputValue());
      await button(page, 'Close').click();
      const look = async (tab: Page) => {
        await settled(tab);
        await expect(tab.locator('main progress, .content:empty:visible')).toHaveCount(0);
        const shown = [
          await cycle(tab),
          await tab.locator('main').textContent(),
          await tab.getByTestId('cycles').innerText(),
        ];
        await button(tab, 'Download RTL').click();
        return [
          ...shown,
          readFileSync(await download(tab, 'Download zip', join(folder, 'zip'))).toString('base64'),
        ];
      };
      expect(await look(other)).toEqual(await look(page));
      await profile.close();
    }));
}

test('from a sub-path it asks no other origin, and after one visit it needs no server', async ({
  browser,
}) => {
  const [files, path] = [sirv(join(ROOT, 'dist/app')), '/courses/ecc/'];
  const host = createServer((request, response) => {
    request.url = request.url?.startsWith(path) ? request.url.slice(path.length - 1) : '/elsewhere';
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(host, 'listening');
  const url = `http://127.0.0.1:${(host.address() as AddressInfo).port}${path}`;
  const profile = await browser.newContext({ serviceWorkers: 'allow' });
  const asked: string[] = [];
  profile.on('request', (request) => asked.push(request.url()));
  const page = await profile.newPage();
  await page.goto(url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  host.closeAllConnections();
  await once(host.close(), 'close');

  await page.goto('about:blank');
  await page.goto(url);
  await page.getByRole('combobox', { name: 'Curve' }).selectOption('P-8');
  await expect(page.locator('.listing')).toBeVisible();
  await button(page, 'Download RTL').click();
  await expect(button(page, 'Download zip')).toBeEnabled();
  await button(page, 'Learn').click();
  await button(page, 'A curve you can count').click();
  await expect(page.locator('.dock .prose')).toContainText('words of 5 bits');
  expect(
    await page.evaluate(async () => (await document.fonts.load('1em KaTeX_Main')).length),
  ).toBeGreaterThan(0);
  expect(asked.filter((other) => !other.startsWith(url) && !/^(blob|data):/.test(other))).toEqual([]);
  await profile.close();
});
