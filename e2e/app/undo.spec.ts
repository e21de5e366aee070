// No work is replaced without a notice and a way back.

import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { core } from '../support/core';
import {
  button,
  chooser,
  digitField,
  enter,
  exactly,
  expect,
  field,
  idle,
  notices,
  openProject,
  paste,
  test,
  toy,
  typeLine,
  visit,
} from './fixtures';

test.describe.configure({ mode: 'parallel' });

test('a shipped text or an opened project replaces your own, and Undo brings it back, even after a reload', async ({
  page,
}) => {
  for (const [project, editor, menu] of [
    [toy('rsd', 'P-8', { view: { page: 'program' } }), 'Program', 'Shipped programs'],
    [toy('fap', 'K-7', { view: { page: 'formula' } }), 'Formulas', 'Formula set'],
  ] as const) {
    await visit(page, project);
    await typeLine(page, editor, '# mine');
    await chooser(page, menu).selectOption({ index: 1 });
    await expect(notices(page)).toContainText(`replaced your ${editor.toLowerCase()}.`);
    await expect(field(page, editor)).not.toContainText('# mine');
    await field(page, editor).press('Control+z');
    await expect(field(page, editor)).toContainText('# mine');
  }

  await openProject(page, toy('ecm', 'B-7'));
  await expect(notices(page)).toContainText('Opening other.json replaced your formulas.');
  await idle(page);
  await page.reload();
  await exactly(page, 'Undo').click();
  await expect(field(page, 'Formulas')).toContainText('# mine');
  await exactly(page, 'Redo').click();
  await expect(chooser(page, 'Design')).toHaveValue('ecm');
});

test('a lecture or an exercise that is being written outlasts the opening of another', async ({ page }) => {
  for (const [form, example, what] of [
    ['Write a lecture', 'Present the example', 'the lecture'],
    ['Set an exercise', 'An area budget', 'the exercise'],
  ]) {
    await button(page, 'Learn').click();
    await button(page, form).click();
    await field(page, 'Title').fill('Week 3');
    await button(page, 'Learn').click();
    await button(page, example).click();
    await expect(notices(page)).toContainText(what);
    await button(page, 'Undo that').click();
    await button(page, form).click();
    await expect(field(page, 'Title')).toHaveValue('Week 3');
  }
});

test('a curve or a key names what it replaces or adapts', async ({ page }) => {
  await chooser(page, 'Curve').selectOption('K-17');
  await expect(notices(page)).toContainText('the example scalar and Digit size ν (from 11 to 5)');
  await enter(page, field(page, 'Scalar k'), 77);
  await enter(page, digitField(page), 9);
  await chooser(page, 'Curve').selectOption('P-8');
  await expect(notices(page)).toContainText(
    'Choosing P-8 replaced the design fap, your scalar and your parameters (digit = 9).',
  );
  await button(page, 'Undo that').click();
  await expect(digitField(page)).toHaveValue('9');

  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'sect163k1' });
  await paste(page, String(privateKey.export({ type: 'sec1', format: 'pem' })));
  await expect(notices(page)).toContainText('The key replaced the curve K-17 and your scalar.');
  await button(page, 'Undo that').click();
  await expect(field(page, 'Scalar k')).toHaveValue('77');
});

test('Undo on the Schedule page returns to the earlier project whole, and never mixes it into the present one', async ({
  page,
}) => {
  await visit(page, toy('fap', 'K-7', { view: { page: 'schedule' } }));
  for (const cycle of [60, 70]) {
    await page.getByLabel('Cycle of Y3', { exact: true }).fill(String(cycle));
    await expect(page.getByTestId('length')).toHaveText(String(cycle + 3));
  }
  await openProject(page, toy('fap', 'K-11', { view: { page: 'schedule' } }));
  await expect(notices(page)).toContainText('replaced your schedule');
  await exactly(page, 'Undo').click();
  await expect(chooser(page, 'Curve')).toHaveValue('K-7');
  await expect(page.getByTestId('length')).toHaveText('73');
});

test('a project that is too large for a link outlasts Reload, Back and closing the tab', async ({
  page,
  context,
  server,
}) => {
  const [[, builtIn]] = core.gallery(toy('fap', 'K-17')).sets;
  const tnaf = `# mine\n${builtIn}\n# ${randomBytes(70_000).toString('base64')}`;
  await openProject(page, toy('fap', 'K-17', { edits: { formulas: { tnaf } }, view: { page: 'formula' } }));
  await expect(notices(page)).toContainText('too large for a link');
  for (const digit of ['7', '9']) {
    await digitField(page).fill(digit);
    await digitField(page).blur();
    await idle(page);
    // A project this large takes a while to reach its history entry.
    await page.waitForFunction(`history.state?.project?.parameters?.digit === ${digit}`);
  }
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await expect(digitField(page)).toHaveValue('9');
  await page.goBack();
  await expect(digitField(page)).toHaveValue('7');
  await expect(field(page, 'Formulas')).toContainText('# mine');

  await page.goto('about:blank');
  const next = await context.newPage();
  await next.goto(server);
  await button(next, 'Restore it').click();
  await expect(digitField(next)).toHaveValue('7');
  await expect(field(next, 'Formulas')).toContainText('# mine');
  await exactly(next, 'Undo').click();
  await expect(digitField(next)).toHaveValue('9');
});
