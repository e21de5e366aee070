// The views of several processors, and of the converter.

import { CLI, succeed } from '../support/system';
import { button, cycleField, enter, expect, preset, settled, test } from './fixtures';

test('digits are dealt as they leave the converter, and the split changes the balance', async ({ page }) => {
  await preset(page, 'K-163 on four processors');
  const weights = async () => (await page.locator('[data-weight]').allTextContents()).map(Number);
  const result = await page.getByTestId('result').innerText();
  await button(page, 'Go to the start').click();
  await expect.poll(weights).toEqual([0, 0, 0, 0]);
  await enter(page, cycleField(page), 110);
  // Generation starts in cycle 83 and gives two digits a cycle.
  const { digits } = JSON.parse(await succeed([process.execPath, CLI, 'run', 'fap', '--json']));
  const made = digits.slice(0, 2 * (110 - 82)).filter(Boolean).length;
  await expect.poll(weights).toEqual([0, 1, 2, 3].map((lane) => Math.ceil((made - lane) / 4)));
  await button(page, 'Go to the end').click();
  await expect.poll(weights).toEqual([14, 13, 13, 13]);
  await expect(page.locator('.slowest')).toHaveAttribute('data-slowest', '0');
  await expect(page.locator('.merge')).toHaveCount(3);

  await page.getByRole('radiogroup', { name: 'Splitting' }).getByRole('radio', { name: 'Window' }).check();
  await expect.poll(weights).toEqual([13, 14, 12, 14]);
  await expect(page.locator('.slowest')).toHaveAttribute('data-slowest', '3');
  expect(await page.getByTestId('result').innerText()).toBe(result);

  await button(page, 'Follow processor 2').press('Enter');
  await expect(page.locator('.datapath [data-signal="fap[2].mul[0].a_q"]')).toBeVisible();
  await expect(page.locator('.speed-up')).toHaveAttribute('aria-busy', 'false');
  await expect(page.locator('[data-series] > g > title')).toHaveCount(16);
});

test("the preset of Table IV shows the paper's parts", async ({ page }) => {
  await preset(page, 'The splitting of Table IV');
  const windows = ['da32', 'd2b2', 'b7ba', '84b7'];
  const cyclic = ['82108202020802', '404210810101010', '8010821040204020', '21042080808200'];
  await expect(page.locator('.split-table .part')).toHaveText(['84b7b7bad2b2da32', ...windows, ...cyclic]);
});

test('a second converter ends the bottleneck', async ({ page }) => {
  await preset(page, 'A converter as bottleneck');
  const jobs = page.getByRole('region', { name: 'Jobs' });
  await expect(jobs).toContainText('the converters are the bottleneck');
  await page.getByRole('radiogroup', { name: 'Converters' }).getByRole('radio', { name: '2' }).check();
  await expect(jobs).toContainText('the processors set the pace');
});

test('a fixed base point is announced, with its cost, before the download', async ({ page }) => {
  await preset(page, 'B-163 in four windows');
  await expect(page.getByRole('region', { name: 'Splitting' })).toContainText('123 doublings');
  await button(page, 'Download RTL').click();
  await expect(page.locator('.export .warning')).toContainText('The base point is fixed');
});

test("the converter's views follow the cursor, and a B curve is refused", async ({ page }) => {
  await page.getByRole('combobox', { name: 'Design' }).selectOption('converter');
  await settled(page);
  await preset(page, 'A toy, two stages');
  await button(page, 'Go to the start').click();
  // 2001 is 1 modulo 4, and d1 starts at 0.
  await expect(page.locator('.remainders [aria-current="true"]')).toContainText('▸ 2');
  await expect(page.getByRole('region', { name: 'Complex plane' })).toContainText('2001 + 0τ');
  await enter(page, cycleField(page), 3);
  await expect(page.locator('.stages .active')).toHaveText(['R4', 'R3']);
  await enter(page, cycleField(page), 9);
  await expect(page.getByRole('region', { name: 'Complex plane' })).toContainText('43 + 22τ');
  await expect(page.locator('.recodings')).toContainText('Reduced τNAFlength 13, weight 5');
  await page.getByRole('radio', { name: 'Critical paths' }).check();
  await expect(page.locator('.paths .active')).toContainText(/2 stages.*\d+ LUT levels/);

  // The converter has no such curve, so the choice brings a design that has.
  await page.getByRole('combobox', { name: 'Curve' }).selectOption('B-163');
  await expect(page.getByRole('status')).toContainText('replaced the design converter');
});
