// The views of the pipelined ladder.

import { button, cycleField, enter, expect, settled, test } from './fixtures';

test.beforeEach(async ({ page }) => {
  await page.getByRole('combobox', { name: 'Design' }).selectOption('ecm');
  await page.getByRole('combobox', { name: 'Curve' }).selectOption('B-163');
  await expect(page.locator('.pipeline')).toBeVisible();
  await settled(page);
});

test('forwarding removes a bubble, and each bubble names its hazard', async ({ page }) => {
  await enter(page, cycleField(page), 102);
  await expect(page.getByTestId('sentence')).toContainText('with X1 forwarded from e1');
  await expect(page.locator('.pipeline .forwarding').first()).toContainText('forwarded');
  await expect(page.locator('[data-hazard^="e5"]')).toHaveCount(0);
  await expect(page.locator('[data-hazard="the next key bit needs Xi from e6"]').first()).toBeVisible();

  await page.getByRole('radiogroup', { name: 'Forwarding' }).getByRole('radio', { name: 'Off' }).check();
  await expect(page.getByRole('region', { name: 'Pipeline' })).toContainText('9 cycles for each key bit');
  await expect(page.locator('.pipeline .forwarding')).toHaveCount(0);
  await expect(page.locator('[data-hazard^="e5 needs"]').first()).toBeVisible();
});

test('the cuts move with L, and the time is the same for every k', async ({ page }) => {
  const result = await page.getByTestId('result').innerText();
  const cycles = page.getByTestId('cycles');
  await expect(page.locator('.cuts .cut')).toHaveCount(3);
  await button(page, 'L = 2: 12,564 LUT delays').click();
  await expect(page.locator('.cuts .cut')).toHaveCount(1);
  expect(await page.getByTestId('result').innerText()).toBe(result);
  const time = await cycles.innerText();
  await enter(page, page.getByRole('textbox', { name: 'Scalar k' }), 0);
  await expect(page.getByTestId('result')).toHaveText('The point at infinity');
  await expect(cycles).toHaveText(time);
});

test('another assumption has another best depth', async ({ page }) => {
  const best = page.locator('.depths .operation.active');
  await expect(best).toHaveAttribute('aria-label', /^L = 4/);
  await page.getByLabel('Assumptions').selectOption('Paper, 6-input LUTs');
  await expect(best).toHaveAttribute('aria-label', /^L = 6/);
});
