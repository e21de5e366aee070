// The first visit, the tour, and the terms that explain themselves.

import type { Page } from '@playwright/test';
import { finderOf } from '../../web/src/pages/learn/terms';
import { core, presets } from '../support/core';
import { glossary } from '../support/lessons';
import { button, chooser, expect, idle, test, textsUnder, toy, violations, visit } from './fixtures';

const newcomer = test.extend({
  page: async ({ context, server }, use) => {
    const page = await context.newPage();
    await page.goto(server);
    await expect(page.locator('.walk')).toBeVisible();
    await use(page);
  },
});

const picture = (page: Page) => page.getByRole('region', { name: 'A toy at work' });

newcomer(
  'the first visit is playing, with few controls and no small type, and a reload shows it again',
  async ({ page }) => {
    await expect(page.getByTestId('sentence')).toContainText('is doubled');
    await button(page, 'Pause').click();
    expect(
      await page.locator('button, a, input, select, textarea, summary, [tabindex]').count(),
    ).toBeLessThanOrEqual(20);
    for (const cycle of ['0', '90', '170', '400', '530']) {
      await page.getByLabel('Cycle').fill(cycle);
      await expect(picture(page)).toContainText(`Cycle ${cycle} of`);
      expect(await textsUnder(page, 12)).toEqual([]);
    }
    await expect(page.getByTestId('sentence')).toContainText('Done: 13P');
    expect(await violations(page)).toEqual([]);
    expect(new URL(page.url()).hash).toBe('');
    await page.reload();
    await expect(picture(page)).toBeVisible();
  },
);

for (const [way, found] of [
  ['Learn', '.routes'],
  ['Explore a schedule', '.gantt'],
  ['Get a core', '.preview'],
  ['Open the workbench', '.panel-datapath'],
]) {
  newcomer(
    `${way} leads on, Back returns, and the next visit opens the workbench`,
    async ({ page, server }) => {
      await button(page, way).click();
      await expect(page.locator(found)).toBeVisible();
      await expect(page.getByRole('region', { name: 'Notices' })).toHaveCount(0);
      await page.goBack();
      await expect(picture(page)).toBeVisible();
      const later = await page.context().newPage();
      await later.goto(server);
      await expect(later.locator('.panel')).toHaveCount(2);
    },
  );
}

newcomer('a link opens the workbench, also on a first visit', async ({ page }) => {
  await visit(page, toy('ecm', 'K-7'));
  await expect(page.locator('.panel-pipeline')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Notices' })).toHaveCount(0);
});

newcomer('the tour brings in the parts one by one', async ({ page }) => {
  await button(page, 'A tour of a minute').click();
  for (const part of [
    '.transport',
    '.panel-digits',
    '.panel-schedule',
    '.panel-registers',
    '.sidebar',
    '.header',
  ]) {
    await expect(page.locator('.panel-datapath')).toBeVisible();
    await expect(page.locator(part)).toBeHidden();
    await button(page, 'Next').click();
    await expect(page.locator(part)).toBeVisible();
  }
  await button(page, 'Done').click();
  await expect(page.getByRole('region', { name: 'Tour' })).toHaveCount(0);
});

test('a term explains itself under the pointer, in a drawing too, and for the keyboard', async ({ page }) => {
  const tip = page.getByRole('tooltip');
  await page.locator('[data-field=multipliers] > label').hover({ position: { x: 20, y: 6 } });
  await expect(tip).toContainText('The unit for products');
  await expect(tip.locator('.katex').first()).toBeVisible();
  await page.locator('[data-block=squarer] .title').hover();
  await expect(tip).toContainText('The unit for squares');
  await page.keyboard.press('Escape');
  await expect(tip).toHaveCount(0);
  await page.getByRole('textbox', { name: 'Point P' }).press('Tab');
  await expect(tip).toContainText('The bits of a product');
});

for (const { about } of core.catalog().designs) {
  test(`the workbench of ${about.name} has no text under 11 px, and the glossary has its symbols`, async ({
    page,
  }) => {
    const { curve, parameters } = presets.filter(({ design }) => design === about.name)[0];
    for (const views of ['all', 'two']) {
      await visit(page, toy(about.name, curve, { parameters, cursor: 150, view: { settings: { views } } }));
      await expect(chooser(page, 'Show')).toHaveValue(views);
      await idle(page);
      expect.soft(await textsUnder(page, 11)).toEqual([]);
      for (const tab of views === 'all'
        ? await page.locator('.panel > header [aria-label=View] input').all()
        : []) {
        await tab.check();
        await idle(page);
        expect.soft(await textsUnder(page, 11)).toEqual([]);
      }
      const greek = new Set((await page.locator('.app').innerText()).match(/\p{Script=Greek}/gu));
      expect.soft([...greek].filter((letter) => finderOf(glossary)(letter).length === 0)).toEqual([]);
    }
  });
}
