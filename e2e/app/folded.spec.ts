// The folded coprocessor: the paper's examples, and a curve of the user's own.

import { button, cycle, cycleField, enter, expect, preset, settled, test } from './fixtures';

test.beforeEach(async ({ page }) => {
  await page.getByRole('combobox', { name: 'Design' }).selectOption('folded');
  await expect(page.getByRole('textbox', { name: 'Capacity' })).toBeVisible();
  await settled(page);
});

test('the two worked examples show the values of the paper', async ({ page }) => {
  await preset(page, 'The product of Sect. 2.4');
  await expect(page.getByTestId('sentence')).toContainText('takes the operands');
  await enter(page, cycleField(page), (await cycle(page)) + 20);
  await expect(page.locator('.partials .result')).toHaveText([
    '110010101001',
    '110010011100',
    '000011110010',
    '111101100001',
    '001110111100',
    '111011100011',
  ]);
  await preset(page, 'The conversion of Sect. 2.7');
  const conversion = page.getByRole('region', { name: 'Conversion' });
  await expect(conversion).toContainText(/00010001.*10100000.*00010011.*11101000.*11110000.*00001011/);
});

test('a curve is defined in a dialog, and what is wrong with it is named', async ({ page }) => {
  await page.getByRole('combobox', { name: 'Curve' }).selectOption({ label: 'Define…' });
  const dialog = page.getByRole('dialog');
  const part = (name: string) => dialog.getByLabel(name, { exact: true });
  for (const name of ['x of G', 'y of G', 'Order n of G']) await part(name).fill('');
  await part('b').fill('25e');
  await part('Polynomial f').fill('x^12 + 1');
  await expect(dialog.getByRole('status')).toContainText('reducible');
  await part('Polynomial f').fill('x^12 + x^11 + x^8 + x^6 + 1');
  await part('b').fill('0');
  await expect(dialog.getByRole('status')).toContainText('singular');
  await expect(button(page, 'Use this curve')).toBeDisabled();
  await part('b').fill('25e');
  await button(page, 'Use this curve').click();
  await expect(page.getByText('cannot be checked that P is in the subgroup')).toBeVisible();
  await expect(page.getByText('Matches the reference')).toBeVisible();

  const result = await page.getByTestId('result').innerText();
  await enter(page, page.getByRole('textbox', { name: 'Capacity' }), 11);
  await expect(page.getByText("The curve's m = 12 is above that capacity")).toBeVisible();
  await enter(page, page.getByRole('textbox', { name: 'Capacity' }), 40);
  await page.reload();
  await expect(page.getByTestId('result')).toHaveText(result, { useInnerText: true });
});

test('after fast playback, the views are as a fresh page draws them', async ({ page }) => {
  const picture = () =>
    page
      .locator('main')
      .evaluate((main) => [
        main.textContent,
        ...[...main.querySelectorAll('path')].map((path) => path.getAttribute('d')),
      ]);
  await page.getByRole('slider', { name: 'Speed' }).fill('100');
  await button(page, 'Play').click();
  await expect(page.getByTestId('sentence')).toContainText('Done');
  await expect(button(page, 'Play')).toBeVisible();
  const played = await picture();
  await page.reload();
  await button(page, 'Go to the end').click();
  await expect.poll(picture).toEqual(played);
});

test('a click on a bar or a numeral goes to that digit', async ({ page }) => {
  const active = () =>
    page.locator('.digits .bars.active').evaluate((bar: SVGPathElement) => bar.getBBox().x);
  const bars = page.locator('.digits .backdrop');
  await bars.click({ position: { x: 500, y: 3 } });
  await expect.poll(async () => Math.abs((await active()) - 508)).toBeLessThan(5);
  await page.locator('.digit').first().click();
  await expect.poll(active).toBeGreaterThan(540);
});
