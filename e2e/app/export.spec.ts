// The Export page.

import { button, enter, expect, preset, test, violations } from './fixtures';

test('a click on a unit opens its Verilog, highlighted, and Back returns', async ({ page }) => {
  await page.locator('[data-block="multiplier 0"] .title').click();
  const source = page.getByRole('region', { name: 'rtl/tauscope_fap_multiplier.v' });
  await expect(source).toContainText('module tauscope_fap_multiplier');
  await expect(source.locator('.code-keyword').first()).toHaveText('module');
  await expect.poll(() => page.evaluate(() => history.length)).toBeGreaterThan(2);
  await page.goBack();
  await page.locator('[data-block="multiplier 0"] .note').first().click();
  await expect(page.locator('.graph .operation.selected')).toHaveAttribute('aria-label', 'C = B·Z1');
});

test('the options change the files, and a bad prefix is refused', async ({ page }) => {
  await preset(page, 'Small ECDH on K-233');
  await expect(page.getByTestId('area')).toContainText(/Synthesized: [\d,]+ LUTs/);
  await button(page, 'Download RTL').click();
  const datasheet = page.getByRole('region', { name: 'README.md' });
  await expect(datasheet.getByRole('row', { name: /CLEAR_KEY/ })).toBeVisible();
  await expect(datasheet.getByRole('row', { name: /^validate true/ })).toBeVisible();
  expect(await violations(page)).toEqual([]);

  const prefix = page.getByRole('textbox', { name: 'Name prefix' });
  await enter(page, prefix, 'acme');
  await button(page, 'driver/acme_driver.h').click();
  await expect(page.getByRole('region', { name: 'driver/acme_driver.h' })).toContainText('acme_ecdh');
  await prefix.fill('a b');
  await expect(page.getByRole('alert')).toContainText('not an identifier');
  await expect(button(page, 'Download zip')).toBeDisabled();
});

test('it says which boards a core fits, as an estimate', async ({ page }) => {
  const boards = page.getByRole('list', { name: 'Boards' });
  await preset(page, 'B-163 for an iCE40 HX8K');
  await button(page, 'Download RTL').click();
  await expect(boards).toContainText('iCE40-HX8K breakout: fits');
  await expect(page.getByRole('region', { name: 'Download' })).toContainText('estimated from the area');
  await preset(page, 'K-163 on four processors');
  await expect(boards).toContainText(/breakout: does not fit.*25F: may fit.*85F: fits/);
});
