// Open the app, step both ways, change the digit size, download the RTL, and run it.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, inFolder, succeed } from '../support/system';
import { button, cycle, cycleField, digitField, download, enter, expect, test } from './fixtures';

test("the newcomer's path ends in RTL that gives the same point in the same cycles", async ({ page }) => {
  await expect(page.getByRole('combobox', { name: 'Curve' })).toHaveValue('K-163');
  await expect(page.getByText('Matches the reference')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Cycles' })).toContainText('published10,018');
  const point = await page.getByTestId('result').innerText();
  const slow = await page.getByTestId('cycles').innerText();

  const first = await cycle(page);
  const picture = await page.locator('.datapath').textContent();
  await button(page, 'Step forward').click();
  await expect(cycleField(page)).toHaveValue(String(first + 1));
  expect(await page.locator('.datapath').textContent()).not.toBe(picture);
  await button(page, 'Step back').click();
  await expect(page.locator('.datapath')).toHaveText(picture ?? '');

  await button(page, 'Play').click();
  await expect.poll(() => cycle(page)).toBeGreaterThan(first + 2);
  await button(page, 'Pause').click();

  await enter(page, digitField(page), 24);
  await expect(page.getByTestId('cycles')).not.toHaveText(slow);
  const cycles = Number((await page.getByTestId('cycles').innerText()).replace(',', ''));
  expect(cycles).toBeLessThan(Number(slow.replace(',', '')));
  expect(await page.getByTestId('result').innerText()).toBe(point);

  await button(page, 'Go to the end').click();
  await expect(page.getByTestId('sentence')).toContainText('Done');
  const shown = (await page.locator('.readout[data-signal="fap[0].ram.a_q"] > title').textContent())?.split(
    ' = ',
  )[1];

  await button(page, 'Download RTL').click();
  await button(page, 'rtl/tauscope_core.v').click();
  await expect(page.getByRole('region', { name: 'rtl/tauscope_core.v' })).toContainText('DIGIT = 24,');
  await button(page, 'rtl/tauscope_fap_rom.v').click();
  await expect(page.getByRole('region', { name: 'rtl/tauscope_fap_rom.v' })).toContainText('issue C = B*Z1');
  await inFolder(async (folder) => {
    const zip = await download(page, 'Download zip', join(folder, 'core.zip'));
    await succeed(['unzip', '-q', zip], folder);
    const log = await succeed(['make', 'test'], folder);
    expect(log).toContain(`PASS: ${cycles} cycles`);
    expect(log).toContain(`x_o = ${shown}`);

    await succeed([process.execPath, CLI, 'rtl', 'fap', '--set', 'digit=24', '--out', 'cli.zip'], folder);
    expect(readFileSync(zip).equals(readFileSync(join(folder, 'cli.zip')))).toBe(true);
  });
});
