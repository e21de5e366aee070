// The Explore pages.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { IS_FULL } from '../support/full';
import { CLI, inFolder, succeed } from '../support/system';
import { button, digitField, download, exactly, expect, preset, test, testIf, violations } from './fixtures';

const PAGES = ['Schedule', 'Formula', 'Program', 'Compare', 'Design space', 'Analysis', 'Papers'];

const idle = (page: Page) =>
  expect(page.locator('.page')).toHaveAttribute('aria-busy', 'false', { timeout: 120_000 });
const operation = (page: Page, id: string) => page.locator(`[data-operation="${id}"]`);
const choose = (page: Page, group: string, name: string) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true }).check();

async function explore(page: Page, name: string) {
  await page.getByRole('navigation', { name: 'Places' }).getByRole('button', { name: 'Explore' }).click();
  await page.getByRole('navigation', { name: 'Explore' }).getByRole('button', { name }).click();
  await idle(page);
}

async function type(page: Page, name: string, text: string) {
  const field = page.getByLabel(name, { exact: true }).and(page.locator('input'));
  await field.fill(text);
  await field.press('Enter');
}

test('a dragged operation is in the bundle, whose testbench shows the new cycles', async ({ page }) => {
  await preset(page, 'A toy ladder');
  const before = Number(await page.getByTestId('cycles').innerText());
  await button(page, 'Edit the schedule').click();
  await page.getByLabel('Routine').selectOption('ladder.step');
  await idle(page);
  const length = Number(await page.getByTestId('length').innerText());
  const last = operation(page, 'X3');
  const issue = Number((await last.getAttribute('aria-label'))?.match(/cycle (\d+)/)?.[1]);
  const { x = 0, y = 0, width = 0 } = (await last.locator('.body').boundingBox()) ?? {};
  await page.mouse.move(x + 4, y + 8);
  await page.mouse.down();
  await expect(page.locator('.room').first()).toBeVisible();
  await page.mouse.move(x + 4 + (length - issue) * (width + 1), y + 8, { steps: 4 });
  await page.mouse.up();

  // An addition that is issued where the step ended makes it three cycles longer, for each of 7 bits.
  await expect(page.getByTestId('length')).toHaveText(String(length + 3));
  await expect(page.getByTestId('cycles')).toHaveText(String(before + 21));
  await page.reload();
  await expect(page.getByTestId('cycles')).toHaveText(String(before + 21));
  await button(page, 'Download RTL').click();
  await inFolder(async (folder) => {
    const zip = await download(page, 'Download zip', join(folder, 'core.zip'));
    await succeed(['unzip', '-q', zip], folder);
    expect(await succeed(['make', 'test'], folder)).toContain(`PASS: ${before + 21} cycles`);
    const [, link = ''] =
      readFileSync(join(folder, 'README.md'), 'utf8').match(/tauscope rtl fap --project '(.*)'/) ?? [];
    await succeed([process.execPath, CLI, 'rtl', 'fap', '--project', link, '--out', 'again.zip'], folder);
    expect(readFileSync(join(folder, 'again.zip')).equals(readFileSync(zip))).toBe(true);
  });
});

test('an illegal schedule is explained and kept, and can be undone or optimized', async ({ page }) => {
  await explore(page, 'Schedule');
  await operation(page, 'Y3').focus();
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press('ArrowLeft');
  const findings = page.getByRole('region', { name: 'Findings' });
  await expect(findings).toContainText(/reads .* before it is written. It must wait until cycle 138/);
  await expect(page.locator('.gantt .hazard').first()).toBeVisible();
  await expect(page.getByTestId('range')).toContainText('is legal in cycle 138');
  await expect(button(page, 'Download RTL')).toBeDisabled();

  await exactly(page, 'Undo').click();
  await expect(operation(page, 'Y3')).toHaveAttribute('aria-label', /cycle 137/);
  await page.keyboard.press('Control+z');
  await expect(findings).toContainText('No hazards');
  await expect(button(page, 'Download RTL')).toBeEnabled();
  await button(page, 'Redo').click();
  await expect(button(page, 'Download RTL')).toBeDisabled();

  await button(page, 'Optimize').click();
  await expect(page.getByTestId('verdict')).toHaveText(
    '141 cycles is proven optimal: the lower bound is 141.',
  );
  await expect(findings).toContainText('No hazards');
  await button(page, 'Reset').click();
  await expect(page.getByTestId('area')).toBeVisible();
});

test('a schedule survives a change of parameters, and lies over the built-in one', async ({ page }) => {
  await choose(page, 'Multipliers μ', '2');
  await explore(page, 'Schedule');
  await type(page, 'Cycle of Y3', '99');
  await page.getByLabel('Overlay').selectOption({ label: 'Built-in' });
  await expect(page.getByText('Dashed: the built-in schedule, Mixed addition, 96 cycles.')).toBeVisible();
  const findings = page.getByRole('region', { name: 'Findings' });
  await digitField(page).fill('24');
  await expect(findings).toContainText('retimed in the same order on the same units');
  await choose(page, 'Multipliers μ', '1');
  await expect(findings).toContainText('is on multiplier 1, which this machine does not have');
  await choose(page, 'Multipliers μ', '2');
  await digitField(page).fill('11');
  await expect(page.getByTestId('length')).toHaveText('102');
});

test('a long search shows its bound, and can be cancelled', async ({ page }) => {
  await choose(page, 'Method', 'Ladder');
  await choose(page, 'Multipliers μ', '3');
  await explore(page, 'Formula');
  const products = Array.from({ length: 20 }, (_, index) => `u = (X1^(2^${index + 2}) + Z1)*Z2 + X2`).join(
    '\n',
  );
  await page
    .getByRole('textbox', { name: 'Formulas' })
    .fill(`${products}\nA = X1*Z2; B = X2*Z1; Z3 = (A+B)^2; X3 = x*Z3 + A*B; X4 = (X1+Z1)^4; Z4 = (X1*Z1)^2`);
  await expect(page.getByTestId('cost')).toContainText('25M');
  await explore(page, 'Schedule');
  await button(page, 'Optimize').click();
  await expect(page.getByTestId('verdict')).toContainText(
    /Searching: the best has \d+ cycles, and the lower bound is \d+/,
  );
  await button(page, 'Cancel').click();
  await expect(page.getByTestId('verdict')).toContainText('Stopped, and not proven optimal');
});

test('the cost, the verdict and the errors follow a formula as it is typed', async ({ page }) => {
  const result = await page.getByTestId('result').innerText();
  await explore(page, 'Formula');
  await page.getByLabel('Formula set').selectOption({ label: 'λ-coordinates' });
  await expect(page.getByTestId('cost')).toHaveText('8M + 2S + 5A');
  await expect(page.getByRole('region', { name: 'Result', exact: true })).toContainText(
    'formulas are edited',
  );
  expect(await page.getByTestId('result').innerText()).toBe(result);

  const editor = page.getByRole('textbox', { name: 'Formulas' });
  const law = page.getByTestId('law');
  const text =
    'A = Y1+Y2*Z1^2\nB = X1+X2*Z1\nC = B*Z1\nZ3 = C^2\nD = X2*Z3\nX3 = A^2+C*(A+B^2+a2*C)\nY3 = (D+X3)*(A*C+Z3)+(Y2+X2)*Z3';
  await editor.fill(`${text}^`);
  await expect(law).toContainText('Line 7, column 33: Expected an exponent');
  await expect(page.locator('.cm-lint-marker-error')).toBeVisible();
  await page.keyboard.type('4');
  await expect(law).toContainText(/It breaks the group law. On K-7: \(0x\w+, 0x\w+\) \+/);
  await expect(button(page, 'Download RTL')).toBeDisabled();
  await page.keyboard.press('Backspace');
  await page.keyboard.type('2');
  await expect(page.getByTestId('cost')).toHaveText('8M + 5S + 9A');
  await expect(law).toContainText('Add the line "zero A B"');
  await page.keyboard.type('\nzero A B');
  await expect(law.getByRole('alert')).toHaveCount(0);

  await inFolder(async (folder) => {
    const path = await download(page, 'Export', join(folder, 'own.formula'));
    writeFileSync(
      path,
      Buffer.from(`\ufeff${readFileSync(path, 'utf8').replace('(Y2+X2)', 's2')}`, 'utf16le'),
    );
    await page.locator('.formula-page input[type=file]').setInputFiles(path);
    await expect(page.getByTestId('cost')).toHaveText('8M + 5S + 8A');
  });
});

test("a comparison's exports hold the command that makes them again", async ({ page }) => {
  await explore(page, 'Compare');
  await button(page, 'Add this hardware').click();
  await choose(page, 'Issue rule', 'Blocking');
  await button(page, 'Add this hardware').click();
  await page
    .getByLabel('Add a published row')
    .selectOption({ label: 'K-163: Järvinen and Skyttä, Table VIII: φ = 1, μ = 1, ν = 11' });
  await type(page, 'Name of row 2', '=<b>5% & more');
  await expect(page.getByRole('row').nth(3)).toContainText('10,018published, without conversion; 3852 ALMs');
  await idle(page);
  await inFolder(async (folder) => {
    for (const [format, name, cell] of [
      ['csv', 'CSV', "\n'=<b>5% & more,"],
      ['latex', 'LaTeX', '5\\% \\& more & K-163'],
    ]) {
      const text = readFileSync(
        await download(page, `Save Comparison as ${name}`, join(folder, name)),
        'utf8',
      );
      const [, link = ''] =
        text.match(new RegExp(`tauscope compare --project '(.*)' --format ${format}`)) ?? [];
      expect(text).toContain(cell);
      // Only the app's CSV has a byte-order mark, for Excel.
      const printed = await succeed([
        process.execPath,
        CLI,
        'compare',
        '--project',
        link,
        '--format',
        format,
      ]);
      expect(text).toBe(format === 'csv' ? `\ufeff${printed}` : printed);
    }
  });
});

test('a sweep can be cancelled and go on, and a point opens in the workbench', async ({ page }) => {
  await button(page, 'Explore').click();
  await button(page, 'Design space').click();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Save Sweep as CSV')).toBeDisabled();
  await button(page, 'Go on').click();
  await expect(button(page, 'Cancel')).toBeVisible();
  const sweep = page.getByRole('region', { name: 'Sweep' });
  await sweep.getByRole('textbox', { name: 'Digit size' }).fill('4, 41, 500');
  await expect(sweep).toContainText('4 points are left out. digit: 500 is out of range.');
  await idle(page);
  await expect(page.locator('.plot .mark')).toHaveCount(8);
  await expect(page.getByRole('region', { name: 'Error of the estimates, table' })).toContainText(
    /fap\d\d\d+\.\d \(\d+\)/,
  );
  await page.locator('.plot .mark', { hasText: 'digit=41 multipliers=2' }).click();
  await expect(page.getByRole('region', { name: 'Datapath' })).toContainText('ν = 41 · μ = 2');
});

test('a question is put to all designs', async ({ page }) => {
  await page.getByRole('combobox', { name: 'Curve' }).selectOption('B-11');
  await explore(page, 'Design space');
  await choose(page, 'Mode', 'Ask all designs');
  await type(page, 'Cycles, at most', '150');
  await expect(page.getByTestId('answer')).toContainText('The smallest core within 150 mean cycles is ecm');
  await type(page, 'Cycles, at most', '5');
  await expect(page.getByTestId('answer')).toContainText(
    'There is no core within 5 mean cycles. The nearest is',
  );
});

test("the analysis is live, and the papers' tables get our figures", async ({ page }) => {
  await explore(page, 'Analysis');
  const figure = page.getByRole('region', { name: 'Fig. 5' });
  await expect(figure).toContainText('The best is ν = 15.');
  await type(page, 'Multiplier A_c', '4000');
  await expect(figure).toContainText('The best is ν = 41.');
  await explore(page, 'Papers');
  const table = page.getByRole('region', { name: 'Table VII: mean cycles on B-163, table' });
  await expect(table.getByRole('row', { name: 'φ = 1, μ = 1, ν = 11' })).toContainText(
    '21,64521,64520,9460.97simulated',
  );
  await choose(page, 'Paper', 'Pipelined ladder');
  await expect(page.getByRole('row', { name: 'L = 4, ladder' })).toContainText('1,3041,3041,3041simulated');
});

for (const colorScheme of ['light', 'dark'] as const) {
  testIf(IS_FULL || colorScheme === 'light')(
    `every page fits a phone, and axe finds nothing in the ${colorScheme} theme`,
    async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await page.getByRole('combobox', { name: 'Curve' }).selectOption('K-7');
      for (const name of PAGES) {
        await page.setViewportSize({ width: 1366, height: 768 });
        await explore(page, name);
        expect(await violations(page), name).toEqual([]);
        await page.setViewportSize({ width: 390, height: 800 });
        await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth), name).toBe(390);
      }
    },
  );
}
