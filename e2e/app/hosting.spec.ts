// Links that last.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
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
