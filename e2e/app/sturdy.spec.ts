// Pasted and dropped input, long work, and what happens when something fails.

import { generateKeyPairSync } from 'node:crypto';
import type { Page } from '@playwright/test';
import { core } from '../support/core';
import { button, cycleField, digitField, enter, expect, paste, settled, test } from './fixtures';

test.describe.configure({ mode: 'parallel' });

async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const data = new DataTransfer();
      data.items.add(new File([file.text], file.name));
      return data;
    },
    { name, text },
  );
  await page.locator('.app').dispatchEvent('drop', { dataTransfer });
}

test('a key is pasted or dropped, and brings its curve', async ({ page }) => {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'prime256v1' });
  const x = Buffer.from(publicKey.export({ format: 'jwk' }).x ?? '', 'base64url').toString('hex');
  await page
    .getByRole('textbox', { name: 'Scalar k' })
    .fill(String(privateKey.export({ type: 'pkcs8', format: 'pem' })));
  await expect(page.getByTestId('result')).toContainText(x);
  await expect(page.getByRole('combobox', { name: 'Design' })).toHaveValue('rsd');
  await drop(page, 'key.txt', String(publicKey.export({ type: 'spki', format: 'pem' })));
  await expect(page.getByRole('textbox', { name: 'Point P' })).toHaveValue(new RegExp(`^04${x}`));
});

test('a dropped response file is run, and a dropped formula or program opens in its editor', async ({
  page,
}) => {
  await drop(page, 'KeyPair.rsp', '[K-7]\r\nd = 1\r\nQx = 65\r\nQy = 59\r\nd = 2\r\nQx = 65\r\nQy = 59\r\n');
  await expect(page.getByRole('dialog')).toContainText('1 passed, 1 failed, 0 skipped');
  await button(page, 'Close').click();
  await drop(page, 'mine.formula', core.gallery(core.newProject('fap')).sets[1][1]);
  await expect(page.getByLabel('Formula set').locator(':checked')).toHaveText('λ-coordinates');
  await drop(page, 'mine.asm', 'INI\nFIN');
  await expect(page.getByRole('alert')).toContainText('The design fap has no program to replace');
  await page.getByRole('combobox', { name: 'Curve' }).selectOption('P-8');
  await drop(page, 'mine.asm', '\ufeffINI\r\nWPA\r\nFIN');
  await expect(page.getByTestId('verdict')).toContainText('it gives 0x1·P');
});

test('text that is pasted outside any field opens like a file', async ({ page }) => {
  await paste(page, 'Dear all,');
  await expect(page.getByRole('alert')).toContainText('no project, link, key or response file');
  await paste(page, ` https://example.org/${core.writeLink(core.newProject('ecm'))}\r\n`);
  await expect(page.getByRole('combobox', { name: 'Design' })).toHaveValue('ecm');
});

test('a long run shows its progress and can be cancelled, and never replaces a newer one', async ({
  page,
}) => {
  // Cancel appears after 0.3 seconds, so the run must last well beyond that on a fast computer too.
  const slow = { ...core.newProject('custom'), curve: 'B-571', parameters: { digit: 1, stages: 8 } };
  await drop(page, 'slow.json', core.writeProject(slow));
  await page.locator('.running').getByRole('button', { name: 'Cancel' }).dispatchEvent('click');
  await expect(page.getByRole('alert')).toContainText('The run was cancelled');
  await expect(page.getByText('last good run')).toBeVisible();
  await button(page, 'Run again').click();
  await page.getByRole('combobox', { name: 'Curve' }).selectOption('P-8');
  // The new curve's example must be in the field before it is typed over.
  const scalar = page.getByRole('textbox', { name: 'Scalar k' });
  await expect(scalar).toHaveValue(/^.{1,4}$/);
  await scalar.fill('1');
  await expect(page.getByTestId('result')).toHaveText('x01y40');
  await settled(page);
  await expect(page.getByTestId('result')).toHaveText('x01y40');
});

test('a worker that dies is restarted, and the work is kept', async ({ page }) => {
  await enter(page, digitField(page), 33);
  await enter(page, cycleField(page), 1234);
  await expect(page.getByText('Cycle 1,234')).toBeVisible();
  const before = await page.locator('main').innerText();
  await page.workers()[0].evaluate(() => void setTimeout(() => self.close()));
  await expect(page.getByRole('alert')).toContainText('was restarted');
  await button(page, 'Dismiss').click();
  await expect.poll(() => page.locator('main').innerText()).toBe(before);
  await button(page, 'Step forward').click();
  await expect(page.getByText('Cycle 1,235')).toBeVisible();
});

for (const missing of ['WebAssembly', 'Worker']) {
  test(`a browser without ${missing} gets a sentence`, async ({ page }) => {
    await page.addInitScript((name) => Reflect.deleteProperty(globalThis, name), missing);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(
      'It needs a current browser, with WebAssembly and workers',
    );
  });
}

test('with storage blocked the app works, and says that progress is not kept', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(globalThis, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    }),
  );
  await page.reload();
  await button(page, 'Switch between light and dark').click();
  await button(page, 'Learn').click();
  await expect(page.locator('.learn')).toContainText('blocks storage');
  await button(page, 'A curve you can count').click();
  await expect(page.locator('.points')).toBeVisible();
});

test('a part of the app that cannot be fetched gets a sentence', async ({ page }) => {
  await page.route('**/ExplorePage-*', (route) => route.abort());
  await button(page, 'Explore').click();
  await expect(page.getByRole('alert')).toContainText('This page cannot be shown');
});
