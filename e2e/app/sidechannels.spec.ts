// The side-channel lab.

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Config } from '../../web/wasm/core';
import { button, cycle, download, expect, idle, slowTest, test, toy, violations, visit } from './fixtures';

const verdict = (page: Page) => page.getByTestId('verdict');
const done = (page: Page) => expect(page.locator('[data-status=done]')).toBeVisible({ timeout: 60_000 });
const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();

function lab(settings: Record<string, string>, parameters: Config = {}, curve = 'P-16') {
  return toy('custom', curve, { parameters, view: { page: 'side-channels', settings } });
}

slowTest('a peak of the t-test leads to its signals, and to its cycle', async ({ page }) => {
  await visit(page, lab({ traces: '400', noise: '4' }));
  await done(page);
  await expect(verdict(page)).toContainText('It leaks');
  await page.locator('.t-plot').click();
  const chosen = Number(await page.getByLabel('Look at cycle').inputValue());
  expect(chosen).toBeGreaterThan(500);
  await idle(page);
  await expect(page.locator('.suspects tbody tr')).not.toHaveCount(0);
  await expect(page.locator('.lit .block.active')).not.toHaveCount(0);
  expect(await violations(page)).toEqual([]);

  const file = await download(page, 'Save .npz', test.info().outputPath('traces.npz'));
  expect(readFileSync(file).includes("'shape': (400, ")).toBe(true);
  await choose(page, 'Both random');
  await done(page);
  await expect(verdict(page)).toContainText('No leak shows');
  await button(page, 'Open it in the workbench').click();
  await expect.poll(() => cycle(page)).toBe(chosen);
});

test('correlation reads the key, until the coordinates are random', async ({ page }) => {
  await visit(page, lab({ experiment: 'cpa', traces: '300' }));
  await done(page);
  await expect(verdict(page)).toContainText('Every one of 16 bits is read');
  await page.locator('.key-bits button').nth(3).click();
  await expect(page.getByRole('region', { name: 'The two hypotheses for bit 12' })).toBeVisible();
  expect(await violations(page)).toEqual([]);

  await page.getByText('More', { exact: true }).click();
  await choose(page, 'Random');
  await expect(verdict(page)).toContainText('The bits are not read: ');
  await done(page);
  await expect(verdict(page)).toContainText('The bits are not read: ');
});

test('a long campaign can be cancelled, keeps what it has, and refuses what it cannot do', async ({
  page,
}) => {
  await visit(page, lab({ traces: '5000000' }));
  await expect(verdict(page)).toContainText('After');
  await button(page, 'Cancel').click();
  await expect(button(page, 'Start again')).toBeVisible();
  await expect(page.locator('.t-plot')).toBeVisible();
  await page.getByLabel('Traces').fill('1');
  await expect(page.getByRole('alert')).toContainText('Take from 4');
});

test('a fault spreads to a wrong point, which the check refuses', async ({ page }) => {
  await visit(page, lab({ experiment: 'faults' }));
  await expect(verdict(page)).toContainText('The core gives a wrong point');
  await expect(page.locator('.lit .block.active')).toHaveText(/1 wrong bit/);
  await page.getByLabel('The cycle shown').press('End');
  await expect.poll(() => page.locator('.lit .block.active').count()).toBeGreaterThan(1);
  expect(await violations(page)).toEqual([]);
  await visit(page, lab({ experiment: 'faults' }, { 'check-result': true }));
  await expect(verdict(page)).toContainText('raises error_o');
});

slowTest('the table is filled in, and a row becomes the machine', async ({ page }) => {
  await visit(page, lab({ experiment: 'table', noise: '3', 'table-traces': '60' }));
  await done(page);
  const cells = (title: string) => page.getByRole('row', { name: title }).getByRole('cell');
  await expect(cells('None').nth(4)).toHaveText('broken: 16 of 16');
  await expect(cells('Random coordinates').nth(4)).toContainText('holds');
  await expect(cells('Random coordinates').nth(5)).toHaveText('broken: 16 of 16');
  expect(await violations(page)).toEqual([]);
  await button(page, 'All of them').click();
  await expect(page.getByLabel('Random bits')).toBeVisible();
});

test('the time of a τNAF follows the key, and an attack that needs a ladder offers one', async ({ page }) => {
  await visit(page, { ...lab({ experiment: 'timing', traces: '100' }, {}, 'K-17'), design: 'fap' });
  await done(page);
  await expect(verdict(page)).toContainText('The time follows the key');
  await choose(page, 'Correlation');
  await button(page, 'Open a toy ladder to attack').click();
  await expect(page.locator('.key-bits button')).toHaveCount(16);
});
