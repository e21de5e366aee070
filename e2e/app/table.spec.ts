// The τNAF with a table of points: the core on which the app opens.

import { button, chooser, cycleField, enter, expect, idle, slowTest, test, toy, visit } from './fixtures';

test.beforeEach(async ({ page, server }) => {
  await page.goto(server);
  await expect(chooser(page, 'Show')).toHaveValue('two');
  await chooser(page, 'Show').selectOption('all');
});

test("the app opens on the best Koblitz core, and the paper's is one click away", async ({ page }) => {
  const chosen = chooser(page, 'Preset').locator('option:checked');
  await expect(chosen).toHaveText('K-163 with a table of points');
  const result = await page.getByTestId('result').textContent();
  await button(page, "The paper's core").click();
  await expect(chosen).toHaveText('K-163 as in the paper');
  await idle(page);
  await expect(page.getByTestId('result')).toHaveText(result ?? '');
  await button(page, 'Our best core').click();
  await expect(chosen).toHaveText('K-163 with a table of points');
});

test('the table fills as it is built, and marks the point that is being added', async ({ page }) => {
  const rows = page.locator('.point-table tbody tr');
  await expect(rows).toHaveCount(8);
  await enter(page, cycleField(page), 500);
  await expect(rows.filter({ hasText: 'not yet' })).not.toHaveCount(0);
  await expect(rows.and(page.locator('.current'))).toHaveCount(0);
  // The second digit of the example, from the left.
  await enter(page, cycleField(page), 800);
  await expect(rows.filter({ hasText: 'not yet' })).toHaveCount(0);
  const digit = await page.locator('.digit.active.nonzero .numeral').textContent();
  await expect(page.locator('.point-table .current th')).toHaveText(`±${digit?.replace('−', '')}`);
});

slowTest('the chart names the fastest width, and a click takes another', async ({ page }) => {
  await page.getByRole('radio', { name: 'Widths' }).check();
  await expect(button(page, 'Use width 5')).toContainText('the fastest');
  await button(page, 'Use width 3').click();
  await expect(page.locator('.point-table tbody tr')).toHaveCount(2);

  // On a toy no table pays.
  await visit(page, toy('fap', 'K-7'));
  await page.getByRole('radio', { name: 'Widths' }).check();
  await expect(button(page, 'Use width 2')).toContainText('the fastest');
});
