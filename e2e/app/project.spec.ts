// Bad input, links, history and files.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { core } from '../support/core';
import { inFolder } from '../support/system';
import { button, cycleField, digitField, download, enter, expect, preset, test } from './fixtures';

for (const [field, name, text, message] of [
  ['scalar', 'Scalar k', '-7', 'negative'],
  ['scalar', 'Scalar k', `0x${'f'.repeat(41)}`, '164 bits'],
  ['point', 'Point P', '1,2', 'not on the curve'],
  ['point', 'Point P', '0,1', 'outside the subgroup'],
  ['digit', 'Digit size', '164', 'from 1 to 163'],
  ['digit', 'Digit size', '<b>x</b>', '"<b>x</b>" is not a count'],
]) {
  test(`${field} ${text.slice(0, 9)} gets a message at its field and keeps the last good run`, async ({
    page,
  }) => {
    const input = page.getByRole('textbox', { name });
    const before = await page.locator('main').innerText();
    await enter(page, input, text);
    await expect(page.locator(`[data-field="${field}"]`).getByRole('alert')).toContainText(message);
    await expect(input).toHaveValue(text);
    await expect(input).toHaveAttribute('aria-invalid', 'true');
    await expect(page.getByText('last good run')).toBeVisible();
    await expect(button(page, 'Download RTL')).toBeDisabled();
    expect(await page.locator('main').innerText()).toBe(before);
    await button(page, 'Step forward').click();
    await expect.poll(() => page.locator('main').innerText()).not.toBe(before);

    await button(page, 'Use the default').click();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(button(page, 'Download RTL')).toBeEnabled();
  });
}

test('a default adapts to the curve, but a value that was given is never changed', async ({ page }) => {
  const curve = page.getByRole('combobox', { name: 'Curve' });
  await curve.selectOption('K-17');
  await expect(digitField(page)).toHaveValue('5');
  await enter(page, digitField(page), 15);
  await curve.selectOption('K-11');
  await expect(page.getByRole('alert')).toContainText('15 is out of range');
  await expect(digitField(page)).toHaveValue('15');
});

test('Reload, Back and Forward keep the project', async ({ page }) => {
  await enter(page, cycleField(page), 700);
  await expect(page.getByText('Cycle 700')).toBeVisible();
  await enter(page, digitField(page), 33);
  await enter(page, cycleField(page), 1234);
  await page.getByRole('radio', { name: 'Polynomial' }).check();
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('The link holds the scalar');
  await expect
    .poll(async () => (await page.getByRole('textbox', { name: 'Link' }).inputValue()) === page.url())
    .toBe(true);
  await button(page, 'Close').click();
  const before = await page.locator('main').innerText();

  await page.reload();
  await expect.poll(() => page.locator('main').innerText()).toBe(before);
  await page.goBack();
  await expect(digitField(page)).toHaveValue('11');
  await expect(cycleField(page)).toHaveValue('700');
  await page.goForward();
  await expect.poll(() => page.locator('main').innerText()).toBe(before);
});

test('Pause puts the cycle in the link, and Back during playback keeps the earlier project', async ({
  page,
}) => {
  await enter(page, digitField(page), 33);
  const from = await cycleField(page).inputValue();
  await button(page, 'Play').click();
  await expect(cycleField(page)).not.toHaveValue(from);
  await button(page, 'Pause').click();
  const paused = Number(await cycleField(page).inputValue());
  await expect.poll(() => core.readLink(page.url()).cursor).toBe(paused);
  await button(page, 'Play').click();
  await page.goBack();
  await expect(digitField(page)).toHaveValue('11');
  await page.goForward();
  await expect(digitField(page)).toHaveValue('33');
});

test('a damaged or newer link says so, and opens nothing', async ({ page, server }) => {
  await expect(page).toHaveURL(/#v1\./);
  const link = page.url();
  for (const [url, message] of [
    [link.slice(0, -5), 'damaged'],
    [link.replace('#v1.', '#v9.'), 'newer Tauscope'],
  ]) {
    for (const from of [server, 'about:blank']) {
      await page.goto(from);
      await page.goto(url);
      await expect(page.getByRole('alert')).toContainText(message);
      await expect(page.getByTestId('sentence')).toHaveCount(0);
      expect(page.url()).toBe(url);
    }
  }
  await button(page, 'Open the example').click();
  await expect(page.getByTestId('sentence')).toBeVisible();
});

test('a project file brings back the same screen, and a broken one changes nothing', ({ page }) =>
  inFolder(async (folder) => {
    await preset(page, 'A toy ladder');
    await enter(page, cycleField(page), 77);
    await expect(page.getByText('Cycle 77')).toBeVisible();
    const before = await page.locator('main').innerText();
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Save', exact: true }).click(),
    ]);
    await preset(page, 'K-163 as in the paper');
    await page.locator('input[type=file]').setInputFiles(await file.path());
    await expect.poll(() => page.locator('main').innerText()).toBe(before);

    writeFileSync(join(folder, 'cut.json'), readFileSync(await file.path()).subarray(0, 60));
    await page.locator('input[type=file]').setInputFiles(join(folder, 'cut.json'));
    await expect(page.getByRole('alert')).toContainText('This file cannot be opened');
    expect(await page.locator('main').innerText()).toBe(before);
  }));

test('traces download', ({ page }) =>
  inFolder(async (folder) => {
    const read = async (name: string) =>
      readFileSync(await download(page, name, join(folder, 'file')), 'utf8');
    const cycles = Number((await page.getByTestId('cycles').innerText()).replace(',', ''));
    await button(page, 'Trace').click();
    expect((await read('Download CSV')).trim().split('\n')).toHaveLength(cycles + 2);
    expect(await read('Download VCD')).toContain(`#${10 * cycles}\n`);
  }));
