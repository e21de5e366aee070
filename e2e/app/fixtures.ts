import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { startServer } from '../support/system';

export { expect };

/** A page of the built app, served as users serve it. Any error in the page fails the test. */
export const test = base.extend<object, { server: string }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { url, stop } = await startServer();
      await use(url);
      stop();
    },
    { scope: 'worker' },
  ],
  page: async ({ page, server }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(server);
    await expect(page.getByTestId('sentence')).toBeVisible();
    await expect(page.locator('.content:empty')).toHaveCount(0);
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const button = (page: Page, name: string) => page.getByRole('button', { name });
export const cycleField = (page: Page) => page.getByRole('textbox', { name: 'Cycle', exact: true });
export const digitField = (page: Page) => page.getByRole('textbox', { name: 'Digit size' });
export const cycle = async (page: Page) => Number(await cycleField(page).inputValue());

export async function settled(page: Page) {
  await expect(page.locator('main')).toHaveAttribute('aria-busy', 'false');
}

export async function enter(page: Page, field: ReturnType<Page['locator']>, text: string | number) {
  await field.fill(String(text));
  await field.press('Enter');
  await field.blur();
  await settled(page);
}

export async function preset(page: Page, label: string) {
  await page.getByLabel('Preset').selectOption({ label });
  await settled(page);
}

/** What axe finds that is serious or worse. */
export async function serious(page: Page) {
  // Every rule runs. Describing the elements that pass, and in a page of its own, would take longer than that.
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export async function download(page: Page, name: string, path: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  await file.saveAs(path);
  return path;
}
