// The folded coprocessor: the paper's examples, a curve of the user's own, loading curves, and edits.

import {
  button,
  chooser,
  cycle,
  cycleField,
  enter,
  exactly,
  expect,
  field,
  preset,
  settled,
  test,
  toy,
  violations,
  visit,
} from './fixtures';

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

test('curves are loaded in turn, and stay through a link and Undo', async ({ page }) => {
  await preset(page, 'A toy, folded');
  await chooser(page, 'Then load').selectOption('K-13');
  await expect(field(page, 'Capacity')).toHaveValue('13');
  await chooser(page, 'Then load').selectOption('B-7');
  await enter(page, field(page, 'k of load 2'), 128);
  await expect(page.getByText('The scalar of load 2')).toBeVisible();
  await enter(page, field(page, 'k of load 2'), 45);
  await expect(page.getByText('All 3 match the reference')).toBeVisible();
  await expect(page.locator('.curve-stretch')).toHaveText(['K-11', 'K-13', 'B-7']);

  await exactly(page, 'B-7').click();
  await expect(page.getByTestId('sentence')).toContainText('The host loads B-7: address 0 takes m = 7');
  await enter(page, cycleField(page), (await cycle(page)) + 1);
  await expect(page.locator('.curves [data-state=written]')).toHaveText('83');
  // Its m is in. Until this edge, the other four parts are those of K-13.
  await expect(page.locator('.curves [data-state=held]')).toHaveText(['201b', '0', '1', '1', '7']);
  expect(await violations(page)).toEqual([]);
  await button(page, 'Go to the end').click();
  await expect(page.getByRole('region', { name: 'Digits of k' })).toContainText(
    /[^τ]NAF: 7 digits, 4 nonzero/,
  );

  await button(page, 'Remove load 1').click();
  await expect(page.locator('.curve-stretch')).toHaveText(['K-11', 'B-7']);
  await exactly(page, 'Undo').click();
  await settled(page);
  await page.reload();
  await expect(page.locator('.curve-stretch')).toHaveText(['K-11', 'K-13', 'B-7']);
  await expect(field(page, 'k of load 2')).toHaveValue('45');
});

test('formulas for a = 1 say so and refuse other curves, and Optimize saves registers', async ({ page }) => {
  await visit(page, toy('folded', 'K-11', { reload: [{ curve: 'K-7' }], view: { page: 'formula' } }));
  await expect(page.getByTestId('cost')).toHaveText('14M + 8A');
  await chooser(page, 'Formula set').selectOption({ label: 'López–Dahab, only for a = 1' });
  await expect(page.getByTestId('cost')).toHaveText('13M + 8A');
  await expect(page.getByText('They hold only on curves with a = 1')).toBeVisible();
  await chooser(page, 'Then load').selectOption('K-13');
  await expect(page.getByText('and K-13 is none')).toBeVisible();

  await visit(page, toy('folded', 'B-7', { view: { page: 'schedule' } }));
  await exactly(page, 'Optimize').click();
  await expect(page.getByTestId('verdict')).toContainText('One operation runs at a time');
  await expect(page.getByText('Mixed addition runs an edited schedule')).toBeVisible();
  await expect(page.getByText('Matches the reference')).toBeVisible();
});
