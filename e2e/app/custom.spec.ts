// A machine of one's own: changed on its drawing, scheduled, and saved for other tools.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inFolder } from '../support/system';
import {
  button,
  chooser,
  cycleField,
  enter,
  exactly,
  expect,
  field,
  idle,
  test,
  toy,
  violations,
  visit,
} from './fixtures';

test.describe.configure({ mode: 'parallel' });

test('a multiplier is added on the drawing, and Undo takes it away', async ({ page }) => {
  await chooser(page, 'Design').selectOption('custom');
  await chooser(page, 'Curve').selectOption('P-256');
  await expect(page.getByText('A step starts every 306 cycles.')).toBeVisible();
  await expect(button(page, 'Fewer multipliers')).toHaveCount(0);
  await button(page, 'More multipliers').click();
  await expect(page.locator('[data-block=multiplier-1]')).toBeVisible();
  await expect(page.getByText('A step starts every 162 cycles.')).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await exactly(page, 'Undo').click();
  await expect(page.locator('[data-block=multiplier-1]')).toHaveCount(0);
});

test('the product forms step by step', async ({ page }) => {
  await visit(page, toy('custom', 'P-256'));
  await enter(page, cycleField(page), 13);
  await expect(page.locator('svg.product')).toContainText('y = y_i·R: 6 of 16 steps have arrived');
  const added = await page.locator('.product .added').count();
  await button(page, 'Step forward').click();
  await expect(page.locator('.product .added')).toHaveCount(added + 1);
});

test("a loop's page says what binds, offers the change that helps, and saves for other tools", async ({
  page,
}) => {
  await visit(page, toy('custom', 'Curve25519', { view: { page: 'schedule' } }));
  await expect(page.getByTestId('bounds')).toContainText(
    'The interval is 198 cycles. The multipliers allow 190 at best',
  );
  const best = page.getByTestId('advice').getByRole('listitem').first();
  await expect(best).toHaveText('Another multiplier 109 cycles, 89 fewer');
  expect(await violations(page)).toEqual([]);
  await best.getByRole('button').click();
  await expect(page.getByTestId('length')).toHaveText('109');
  await idle(page);

  await inFolder(async (folder) => {
    for (const [format, mark] of [
      ['dot', 'digraph'],
      ['tikz', '\\documentclass'],
      ['lp', '\\ The shortest schedule'],
    ]) {
      const saving = page.waitForEvent('download');
      await chooser(page, 'Save for another tool').selectOption(format);
      await (await saving).saveAs(join(folder, format));
      expect(readFileSync(join(folder, format), 'utf8')).toContain(mark);
    }
  });
});

test('parameters that a new curve lacks do not stand in its way', async ({ page }) => {
  await visit(page, toy('custom', 'B-7', { parameters: { squarers: 2, multipliers: 2, validate: true } }));
  await chooser(page, 'Curve').selectOption('M-8');
  await expect(page.getByText('your parameters (squarers = 2, validate = true)')).toBeVisible();
  await expect(page.locator('[data-block=multiplier-1]')).toBeVisible();
  await expect(button(page, 'Download RTL')).toBeEnabled();
});

test("a textbook's curve is typed as it stands, and a composite p is named", async ({ page }) => {
  await chooser(page, 'Curve').selectOption({ label: 'Define…' });
  await page.getByRole('radio', { name: 'Prime field' }).check();
  await field(page, 'Equation').fill('y² = x³ + 2x + 2 mod 15');
  await expect(page.getByRole('dialog')).toContainText('p is composite');
  await field(page, 'Equation').fill('y² = x³ + 2x + 2 mod 17, G = (5, 1)');
  await button(page, 'Use this curve').click();
  await expect(chooser(page, 'Design')).toHaveValue('custom');
  await expect(page.getByText('Matches the reference')).toBeVisible();
});
