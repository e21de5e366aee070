// A sheet with scalars of the students' own, from setting it to the table of marks.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { core } from '../support/core';
import { CLI, inFolder, ROOT, succeed } from '../support/system';
import { button, download, expect, field, idle, slowTest, test, toy, violations, visit } from './fixtures';

const LAB = join(ROOT, 'public/course/lab/machine.tauscope.json');

// Marking the last exercise takes hundreds of traces each time.
test.slow();
const radio = (page: Page, group: string, name: string) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true });

async function check(page: Page, expected: string) {
  await idle(page);
  await button(page, 'Check').click();
  await expect(page.getByTestId('grade')).toContainText(expected, { timeout: 30_000 });
}

slowTest('the second lab is solved, and a copy under another ID loses the question', ({ page }) =>
  inFolder(async (folder) => {
    await button(page, 'Learn').click();
    await button(page, 'A sheet on your own machine').click();
    await check(page, 'Without an ID');
    await field(page, 'Your ID').fill('s1001');
    await expect(field(page, 'Scalar k')).not.toHaveValue('40479');
    const scalar = await field(page, 'Scalar k').inputValue();
    const [answer] = core.quantities(toy('custom', 'P-16', { scalar }), ['operations:naf']);
    await field(page, 'Your answer').fill(answer);
    await check(page, '✓');

    await radio(page, 'Exercise', 'Exercise 2').check();
    await radio(page, 'Multipliers', '3').check();
    await check(page, 'Score: 2 of 3');
    await radio(page, 'Forwarding', 'On').check();
    await expect(page.locator('.gauges .good')).toHaveCount(2);
    await radio(page, 'Exercise', 'Exercise 3').check();
    await idle(page);
    await page.getByText('More', { exact: true }).click();
    await radio(page, 'Coordinates', 'Random').check();
    await radio(page, 'Addresses', 'Masked').check();
    await idle(page);
    await page.reload();
    await radio(page, 'Exercise', 'Exercise 1').check();
    await expect(field(page, 'Your answer')).toHaveValue(answer);

    const handIns = join(folder, 'hand-ins');
    mkdirSync(handIns);
    const own = readFileSync(await download(page, 'Save the hand-in', join(handIns, 'a.json')), 'utf8');
    const files = {
      'a.json': own,
      'b.json': own.replaceAll('s1001', 's1002'),
      'c.txt': 'Sorry, I forgot it.',
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(handIns, name), text);
    const csv = await succeed([process.execPath, CLI, 'check', '--exercise', LAB, handIns]);
    const starts = csv
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(',').slice(0, 5).join());
    expect(starts).toEqual([
      'id,Your own scalar,A fast P-256,Harden it,score',
      's1001,1,3,2,6',
      's1002,0,3,2,5',
      ',0,0,0,0',
    ]);

    // The same as a zip file that is dropped on the app, with what macOS adds to one.
    const entries = Object.entries({ ...files, '__MACOSX/._a.json': 'x', '.DS_Store': 'x' });
    const zip = zipSync(Object.fromEntries(entries.map(([name, text]) => [name, Buffer.from(text)])));
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], 'hand-ins.zip'));
        return transfer;
      },
      [...zip],
    );
    await page.locator('.header input[type=file]').setInputFiles(LAB);
    await expect(field(page, 'Your ID')).toHaveValue('');
    await page.locator('.app').dispatchEvent('drop', { dataTransfer });
    await expect(page.getByRole('status').first()).toHaveText('3 hand-ins marked', { timeout: 150_000 });
    expect(await violations(page)).toEqual([]);
    const saved = readFileSync(await download(page, 'Save as CSV', join(folder, 'marks.csv')), 'utf8');
    expect(saved.replace('\ufeff', '').trim()).toBe(csv.trim());
  }),
);

test('a lecturer puts a sheet together, and marks a folder', ({ page }) =>
  inFolder(async (folder) => {
    await visit(page, toy('fap', 'K-17', { view: { learn: 'set-exercise' } }));
    await field(page, 'Title').fill('Cycles');
    await page.getByLabel('gets its own scalar').check();
    await button(page, 'Add it to a sheet').click();
    await field(page, 'Title').fill('Area');
    await page.getByLabel('What is measured').selectOption('luts');
    await expect(page.getByText('does not follow the scalar')).toBeVisible();
    await button(page, 'Add it to a sheet').click();
    await expect(page.getByText('2. Area')).toBeVisible();
    const handIns = join(folder, 'hand-ins');
    mkdirSync(handIns);
    const file = await download(page, 'Save the sheet', join(folder, 'sheet.json'));
    const sheet = core.readProject(readFileSync(file));
    const [answer] = core.quantities(core.personalStart(sheet.exercise as core.Exercise, 'Ab 1'), ['cycles']);
    writeFileSync(join(handIns, 'a.json'), core.writeProject({ ...sheet, handIn: { id: 'ab1', answer } }));

    await button(page, 'Learn').click();
    await button(page, 'Mark hand-ins').click();
    await page.locator('.marking input[type=file]').first().setInputFiles(file);
    await page.locator('input[webkitdirectory]').setInputFiles(handIns);
    await expect(page.locator('.marking tbody td')).toHaveText([
      'ab1',
      '1',
      '0',
      '1',
      /No answer is given/,
      /a\.json/,
    ]);
  }));
