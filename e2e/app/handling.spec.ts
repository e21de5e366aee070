// What is on screen can be read, and keys and clicks do what a person in a hurry means.

import { readFileSync } from 'node:fs';
import { core } from '../support/core';
import { button, chooser, cycle, expect, field, idle, preset, test, toy, visit } from './fixtures';

test.describe.configure({ mode: 'parallel' });

test('at 1280 × 800 no table is clipped and no panel is empty without a reason', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  expect((await page.locator('.header').boundingBox())?.height).toBeLessThan(45);
  const clipped = () =>
    page
      .locator('.sheet, .sheet input')
      .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).length);
  for (const name of ['analysis', 'schedule']) {
    await visit(page, toy('fap', 'K-163', { parameters: { multipliers: 2 }, view: { page: name } }));
    await expect(page.locator(`.${name}-page .sheet`).first()).toBeAttached();
    expect(await clipped(), name).toBe(0);
  }
  expect((await page.getByRole('region', { name: 'Findings' }).boundingBox())?.height).toBeLessThan(70);

  await visit(page, toy('fap', 'K-7', { explore: { axes: { digit: '50' } }, view: { page: 'sweep' } }));
  await expect(page.getByRole('region', { name: 'Pareto front' })).toContainText(
    'no core of this sweep can be built',
  );

  await visit(page, toy('folded', 'K-7'));
  await preset(page, 'The product of Sect. 2.4');
  await expect(page.locator('.partials [data-word]')).toHaveCount(6);
});

test('on a phone the unit that works is in sight', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await expect(page.locator('.block.active.tone-multiplier')).toBeInViewport({ ratio: 0.99 });
  await expect(button(page, 'Download RTL')).toBeInViewport({ ratio: 0.99 });
});

test('after a click, Space and the arrows move the run; after Tab, the control keeps them', async ({
  page,
}) => {
  const speed = page.getByRole('slider', { name: 'Speed' });
  await speed.click();
  const [set, from] = [await speed.inputValue(), await cycle(page)];
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => cycle(page)).toBe(from + 1);
  await expect(speed).toHaveValue(set);
  await button(page, 'Switch between light and dark').click();
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.keyboard.press('Space');

  await chooser(page, 'Step by').press('Tab');
  await page.keyboard.press('ArrowRight');
  await expect(speed).toHaveValue(String(Number(set) + 1));

  await button(page, 'Learn').click();
  await button(page, 'Present the example').click();
  await button(page, 'Next slide').click();
  await idle(page);
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await speed.click();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('navigation', { name: 'Slides' })).toContainText('3 / 10');
});

test('a click on Save that takes the focus from a field saves what was typed', async ({ page }) => {
  const pressed = async (name: string) => {
    // A person holds the button for a moment, and does not wait for it to be enabled again.
    await button(page, name).hover();
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.mouse
        .down()
        .then(() => page.waitForTimeout(30))
        .then(() => page.mouse.up()),
    ]);
    return file;
  };
  await visit(page, toy('fap', 'K-7', { view: { learn: 'set-exercise' } }));
  await page.getByRole('radio', { name: 'A goal to reach' }).check();
  await button(page, 'Save the exercise').hover();
  await page.getByLabel('Limit of tier 1').fill('123');
  const saved = await pressed('Save the exercise');
  expect(core.readProject(readFileSync(await saved.path())).exercise?.tiers?.[0].limit).toBe(123);

  await visit(page, toy('fap', 'K-5', { view: { file: 'README.md' } }));
  await button(page, 'Download zip').hover();
  await field(page, 'Name prefix').fill('acme ');
  const zip = await pressed('Download zip');
  expect(readFileSync(await zip.path()).includes('rtl/acme_core.v')).toBe(true);
});

test('Set an exercise does not show the answer to a question', async ({ page }) => {
  const start = toy('fap', 'K-17');
  const exercise = { title: 'Area', task: '', start, quantity: 'flip-flops', hideOptimize: false };
  const [answer] = core.quantities(start, ['flip-flops']);
  await visit(page, { ...start, exercise });
  await button(page, 'Learn').click();
  await button(page, 'Set an exercise').click();
  for (const kind of ['A value to type', 'A goal to reach']) {
    await page.getByRole('radio', { name: kind }).check();
    await button(page, 'Get its link').click();
    await expect(page.getByLabel('Link to the exercise')).toBeVisible();
    await expect(page.locator('.maker .hint', { hasText: answer })).toHaveCount(0);
  }
  await expect(page.getByLabel('Limit of tier 1')).toHaveValue('0');
});
