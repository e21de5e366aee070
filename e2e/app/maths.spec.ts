// The views of the mathematics, each on the cursor.

import type { Page } from '@playwright/test';
import { chooser, cycle, cycleField, enter, expect, test, toy, violations, visit } from './fixtures';

const show = (page: Page, label: string) => chooser(page, 'Show').selectOption({ label });

test('the point hops with the cursor, and the chord follows the hand', async ({ page }) => {
  await visit(page, toy('custom', 'P-8', { scalar: '13', parameters: { method: 'double-and-add' } }));
  await show(page, 'The way to kP');
  await enter(page, cycleField(page), 240);
  await expect(page.locator('.story')).toHaveText(/2P \+ P = 3P|3P is doubled/);

  await show(page, 'Chord and tangent');
  const [p, q] = ['P', 'Q'].map((name) => page.getByRole('slider', { name: `${name}, along the curve` }));
  await q.press('ArrowUp');
  await expect(page.locator('.maths')).toContainText('P + Q');
  expect(await cycle(page)).toBe(240);
  await q.locator('.grip').dragTo(p.locator('.grip'), { force: true });
  await expect(page.locator('.maths')).toContainText('P = Q');
  expect(await violations(page)).toEqual([]);
  await page.reload();
  await expect(page.locator('.maths')).toContainText('P = Q');
});

test('the zoom lights one cell in each row on every design, and a click goes there', async ({ page }) => {
  for (const [design, curve] of [
    ['fap', 'K-17'],
    ['ecm', 'K-13'],
    ['folded', 'K-11'],
    ['rsd', 'P-16'],
    ['custom', 'P-8'],
  ]) {
    await visit(page, toy(design, curve, { cursor: 100, view: { focus: 'zoom' } }));
    await expect(page.locator('.zoom .active')).toHaveCount(5);
    await expect(page.locator('.zoom .active').last()).toHaveText('100');
  }
  await page.locator('.zoom .seeks:not(.active, .done)').first().click();
  await expect.poll(() => cycle(page)).toBeGreaterThan(100);
});

test('the methods finish their race in the order of their operations', async ({ page }) => {
  await visit(page, toy('custom', 'P-8', { scalar: '63', view: { focus: 'race' } }));
  await expect(page.locator('.race .tally')).toHaveText(Array(4).fill('0 so far'));
  await page.keyboard.press('End');
  await expect(page.locator('.race .tally')).toHaveText([
    /in 10 /,
    /in 7 operations, the fewest/,
    /in 8 /,
    /in 11 /,
  ]);
});

test('τ divides, moves the points, and the chain climbs as the cursor goes on', async ({ page }) => {
  await visit(page, toy('fap', 'K-7', { scalar: '45' }));
  for (const [label, early, late] of [
    ['Division by τ', 20, 200],
    ['The Frobenius map', 20, 200],
    ['The way to 1/z', 250, 270],
  ] as const) {
    await show(page, label);
    await enter(page, cycleField(page), early);
    const before = await page.locator('.maths').innerHTML();
    await enter(page, cycleField(page), late);
    await expect.poll(() => page.locator('.maths').innerHTML()).not.toBe(before);
  }
  await expect(page.locator('.rung text:first-child')).toHaveText([/β1/, /β2/, /β3/, /β6/, /1\/z/]);
});
