// A static host's sub-path, and a network that is gone or hangs.

import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { button, cycle, expect, returning, slowTest, test } from './fixtures';
import { APP, startHost } from './host';

test.describe.configure({ mode: 'parallel' });

const FOLDER = 'courses/ecc/';

/** All that a browser can ask for. It takes its fonts as WOFF2. */
const FILES = readdirSync(APP, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile() && !/\.(woff|ttf)$|^service-worker/.test(entry.name))
  .map((entry) => relative(APP, join(entry.parentPath, entry.name)));

/** The app in a folder of a host, which leaves unanswered what `network.hangs` picks. */
async function setUp(browser: Browser) {
  const network = { hangs: (_path: string) => false };
  const host = await startHost((request, response, serveFile) => {
    const path = request.url ?? '';
    if (network.hangs(path)) return;
    request.url = path.startsWith(`/${FOLDER}`) ? path.slice(FOLDER.length) : '/elsewhere';
    response.setHeader('Vary', 'Origin');
    serveFile();
  });
  const profile = await browser.newContext({ serviceWorkers: 'allow' });
  await returning(profile);
  return { host, network, profile, page: await profile.newPage(), url: host.url + FOLDER };
}

async function visitUntilCached(page: Page, url: string) {
  await page.goto(url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const uncached = () =>
    page.evaluate(async (files) => {
      const options = { ignoreSearch: true, ignoreVary: true };
      const answers = await Promise.all(files.map((file) => caches.match(file, options)));
      return files.filter((_, index) => !answers[index]);
    }, FILES);
  await expect.poll(uncached).toEqual([]);
  await page.goto('about:blank');
}

async function useEveryPart(page: Page) {
  await page.getByRole('combobox', { name: 'Curve' }).selectOption('P-8');
  await page.getByRole('combobox', { name: 'Show' }).selectOption('all');
  await expect(page.locator('.listing')).toBeVisible();
  await button(page, 'Download RTL').click();
  await expect(button(page, 'Download zip')).toBeEnabled();
  await button(page, 'Learn').click();
  await button(page, 'A curve you can count').click();
  await expect(page.locator('.dock')).toContainText('words of 5 bits');
  const fonts = await page.evaluate(async () => (await document.fonts.load('1em KaTeX_Main')).length);
  expect(fonts).toBeGreaterThan(0);
  await button(page, 'Learn').click();
  await button(page, 'Present the example').click();
  await expect(page.getByRole('navigation', { name: 'Slides' })).toBeVisible();
}

test('from a sub-path it asks no other origin, and after one visit it needs no server', async ({
  browser,
}) => {
  const { host, profile, page, url } = await setUp(browser);
  const asked: string[] = [];
  profile.on('request', (request) => asked.push(request.url()));
  await visitUntilCached(page, url);
  await host.stop();

  await page.goto(url);
  await useEveryPart(page);
  expect(asked.filter((other) => !other.startsWith(url) && !/^(blob|data):/.test(other))).toEqual([]);
  await profile.close();
});

slowTest('when the network hangs, the cache answers', async ({ browser }) => {
  const { host, network, profile, page, url } = await setUp(browser);
  await visitUntilCached(page, url);
  network.hangs = () => true;

  await page.goto(url);
  await useEveryPart(page);
  await profile.close();
  await host.stop();
});

slowTest('the workbench is kept for use offline without waiting for the rest', async ({ browser }) => {
  const { host, network, profile, page, url } = await setUp(browser);
  network.hangs = (path) => /Page-|KaTeX|\.json$/.test(path);
  await page.goto(url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.goto('about:blank');
  await host.stop();

  await page.goto(url);
  await page.getByRole('combobox', { name: 'Curve' }).selectOption('P-8');
  await page.getByRole('combobox', { name: 'Show' }).selectOption('all');
  await expect(page.locator('.listing')).toBeVisible();
  const first = await cycle(page);
  await button(page, 'Play').click();
  await expect.poll(() => cycle(page)).toBeGreaterThan(first);
  await profile.close();
});

test("it drops what earlier builds cached, and leaves another copy's caches alone", async ({ browser }) => {
  const { host, profile, page, url } = await setUp(browser);
  const released = `tauscope ${url} 0123abcd`;
  const otherCopy = `tauscope ${url}other/ 0123abcd`;
  await page.goto(`${url}icon.svg`);
  await page.evaluate(
    async (names) => {
      for (const name of names) await (await caches.open(name)).put('assets/old.js', new Response(name));
    },
    [released, otherCopy, `workbox-runtime-${url}`],
  );
  await visitUntilCached(page, url);

  await page.goto(url);
  const holders = await page.evaluate(async () => {
    const names = await caches.keys();
    const answers = await Promise.all(names.map((cacheName) => caches.match('assets/old.js', { cacheName })));
    return names.filter((_, index) => answers[index]);
  });
  expect(holders).toEqual([otherCopy]);
  await profile.close();
  await host.stop();
});
