// The screen says nothing that is no longer true, and it keeps what belongs in a link.

import { generateKeyPairSync } from 'node:crypto';
import { core } from '../support/core';
import {
  button,
  chooser,
  cycleField,
  enter,
  expect,
  field,
  idle,
  notices,
  paste,
  test,
  toy,
  typeLine,
  visit,
} from './fixtures';

test.describe.configure({ mode: 'parallel' });

const MARK = '✓ Matches the reference';

test('a refused key is explained at its field, and a private key gives its own public key', async ({
  page,
}) => {
  const pair = () => generateKeyPairSync('ec', { namedCurve: 'sect163k1' });
  const [own, peer] = [pair(), pair()];
  const peerKey = String(peer.publicKey.export({ type: 'spki', format: 'pem' }));
  await enter(page, field(page, 'Scalar k'), peerKey);
  await expect(page.locator('[data-field=scalar]').getByRole('alert')).toContainText(
    'public key, which has no scalar',
  );
  await expect(page.getByText(MARK)).toHaveCount(0);

  await paste(page, peerKey);
  await expect(field(page, 'Point P')).toHaveValue(/^04/);
  await field(page, 'Scalar k').fill(String(own.privateKey.export({ type: 'pkcs8', format: 'pem' })));
  const y = own.publicKey.export({ type: 'spki', format: 'der' }).subarray(-21).toString('hex');
  await expect(page.getByTestId('result')).toContainText(y);
  await expect(notices(page)).toContainText('your point');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('an error covers no control, and goes when an input is mended', async ({ page }) => {
  await enter(page, cycleField(page), 'soon');
  const alert = await page.getByRole('alert').boundingBox();
  const transport = await page.locator('.transport').boundingBox();
  expect(alert?.y).toBeGreaterThan((transport?.y ?? 0) + (transport?.height ?? 0));
  await enter(page, cycleField(page), 5);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await paste(page, 'Dear all,');
  await expect(page.getByRole('alert')).toBeVisible();
  await enter(page, field(page, 'Scalar k'), 5);
  await expect(page.getByRole('alert')).toHaveCount(0);

  // Neither a link's surroundings nor a number that is not one are misread.
  const streaming = toy('fap', 'K-7', { parameters: { processors: 2, split: 'independent' }, jobs: 2 });
  await paste(page, `Mine is here (https://example.org/${core.writeLink(streaming)}).`);
  await enter(page, page.getByRole('spinbutton', { name: 'Jobs' }), -3);
  await expect(page.locator('[data-field=jobs]').getByRole('alert')).toContainText('-3 is no number of jobs');
  expect(core.readLink(page.url()).jobs).toBe(2);
});

test('an edit that is in force shows its cost, on another preset too', async ({ page }) => {
  await visit(
    page,
    toy('fap', 'K-7', { parameters: { digit: 1 }, scalar: '99', view: { page: 'schedule' } }),
  );
  await page.getByLabel('Cycle of Y3', { exact: true }).fill('120');
  await expect(page.getByTestId('length')).toHaveText('123');
  await page.getByLabel('Preset').selectOption({ label: 'A toy τNAF, bit by bit' });
  await idle(page);
  const edits = page.getByRole('group', { name: 'Edits in force' });
  await expect(edits).toBeEnabled();
  const project = core.readLink(page.url());
  const cycles = (given: core.Project) => Number(core.quantities(given, ['cycles'])[0]);
  const builtIn = cycles({ ...project, edits: {} });
  await expect(edits).toContainText(
    `Edited schedule: ${cycles(project) - builtIn} cycles more than the built-in ${builtIn}`,
  );
  await button(page, 'Use the built-in').click();
  await expect(page.getByTestId('cycles')).toHaveText(String(builtIn));
  await expect(edits).toHaveCount(0);
});

test('a breakpoint says whether it can fire, and a ✓ is for a program that was checked', async ({ page }) => {
  const breakpoints: core.Breakpoint[] = [{ kind: 'operation', routine: 'add', operation: 'A.1' }];
  await visit(page, toy('fap', 'K-7', { view: { breakpoints } }));
  await button(page, 'Breakpoints (1)').click();
  await expect(page.locator('.breakpoints')).toHaveText('Stop at the issue of Z1² (Mixed addition)');
  await button(page, 'Close').click();
  await chooser(page, 'Curve').selectOption('B-7');
  await expect(button(page, 'Breakpoints (0 of 1)')).not.toHaveClass(/armed/);
  await button(page, 'Breakpoints').click();
  await expect(page.locator('.breakpoints')).toContainText('It cannot fire');
  await button(page, 'Close').click();

  await visit(page, toy('rsd', 'P-8', { view: { page: 'program' } }));
  await expect(page.getByTestId('verdict')).toHaveText('This is the built-in program.');
  await typeLine(page, 'Program', '# mine');
  await expect(page.getByTestId('verdict')).toContainText('✓ It computes kP');
});

test('a design always gets a curve that it has, however fast it is chosen', async ({ page }) => {
  const offered = await chooser(page, 'Curve').locator('optgroup option').allTextContents();
  expect(new Set(offered)).toEqual(new Set(core.catalog().designs.flatMap(({ curves }) => curves)));

  await chooser(page, 'Curve').selectOption('B-7');
  await chooser(page, 'Design').selectOption('converter');
  await expect(chooser(page, 'Curve')).toHaveValue(/^K-/);
  await expect(notices(page)).toContainText('replaced the curve B-7');
  await chooser(page, 'Design').evaluate(async (select: HTMLSelectElement) => {
    for (const design of ['ecm', 'rsd', 'fap']) {
      select.value = design;
      select.dispatchEvent(new Event('change', { bubbles: true }));
      await new Promise((resume) => setTimeout(resume, 20));
    }
  });
  await expect(chooser(page, 'Curve')).toHaveValue('K-163');
  await expect(page.getByText(MARK)).toBeVisible();
});

test('Compare says what each published row leaves out', async ({ page }) => {
  const rows = core.papers().publications.map(({ variant }) => variant);
  const first = (design: string, curve: string) =>
    rows.filter((row) => row.design === design && row.curve === curve).slice(0, 1);
  const variants = [
    first('fap', 'K-163'),
    first('fap', 'B-163'),
    first('ecm', 'B-163'),
    first('folded', 'K-163'),
  ].flat();
  await visit(page, toy('fap', 'K-7', { explore: { variants }, view: { page: 'compare' } }));
  await expect(page.locator('.compare td:last-child')).toHaveText([
    /^published, without conversion;/,
    /^published;/,
    /^published;/,
    /^published, without recoding;/,
  ]);
});

test('a link keeps how each view is set, and an embed shows the view that was chosen', async ({
  page,
  context,
}) => {
  await visit(page, toy('rsd', 'P-16', { scalar: '0xb7e1', view: { leakage: 'key' } }));
  await expect(page.getByTestId('recovered')).toContainText('k = 0xb7e1');
  await page.getByRole('radio', { name: 'All' }).check();
  await button(page, 'Zoom in').click();
  await expect.poll(() => Object.keys(core.readLink(page.url()).view?.settings ?? {})).toHaveLength(2);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByRole('radio', { name: 'All' })).toBeChecked();
  const ticks = await page.locator('svg.leakage .ticks').last().textContent();
  await expect(other.locator('svg.leakage .ticks').last()).toHaveText(ticks ?? '');

  await button(page, 'Learn').click();
  await button(page, 'A curve you can count').click();
  await button(page, 'Leave').click();
  await button(page, 'Enlarge Schedule').click();
  await button(page, 'Share').click();
  await expect(page.getByLabel('HTML to embed')).toHaveValue(/src=/);
  await other.goto((await page.getByLabel('HTML to embed').inputValue()).split('"')[1]);
  await expect(other.locator('.panel h2')).toHaveText(['Schedule']);
});
