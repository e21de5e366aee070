// Every lesson, from its first step to its exercise.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { core } from '../support/core';
import { figure, lessons, slipText, stepOf } from '../support/lessons';
import { ROOT } from '../support/system';
import { button, enter, expect, settled, test, violations } from './fixtures';

test.describe.configure({ mode: 'parallel' });

const dock = (page: Page) => page.getByRole('complementary', { name: 'Course' });
const lessonButton = (page: Page, title: string) =>
  page.locator('.lessons button', { has: page.locator('b', { hasText: `. ${title}` }) });
const grade = (page: Page) => page.getByTestId('grade');

const LABELS: Record<string, string> = { true: 'On', false: 'Off', seven: '7M' };

async function set(page: Page, parameters: core.Config) {
  for (const [name, value] of Object.entries(parameters)) {
    const field = page.locator(`[data-field=${name}]`);
    const label = LABELS[String(value)] ?? String(value);
    if (!(await field.isVisible())) await page.getByText('More', { exact: true }).click();
    if (await field.getByRole('textbox').count()) await enter(page, field.getByRole('textbox'), label);
    else await field.getByRole('radio', { name: new RegExp(`^${label}$`, 'i') }).check();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  }
}

const typing = (answer: string) => (page: Page) => page.getByLabel('Your answer').fill(answer);
const setting = (parameters: core.Config) => (page: Page) => set(page, parameters);
const SOLUTION = core.readProject(readFileSync(join(ROOT, 'docs/lab-solutions/program.tauscope.json')));
const programming = (text: string) => async (page: Page) => {
  await page.getByRole('textbox', { name: 'Program' }).fill(text);
  await page.getByRole('textbox', { name: 'Program' }).blur();
};
const moving = (ids: string[]) => async (page: Page) => {
  for (const id of ids) {
    await page.getByLabel(`Unit of ${id}`, { exact: true }).selectOption('multiplier 1');
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  }
  const before = await page.getByTestId('length').innerText();
  await button(page, 'Tighten').click();
  await expect(page.getByTestId('length')).not.toHaveText(before);
};

/** A wrong attempt at each exercise, and a right one. */
const ATTEMPTS: Record<string, ((page: Page) => Promise<void>)[]> = {
  curve: [typing('14'), typing('0e')],
  bases: [
    typing('0001010111001'),
    typing(
      figure(stepOf('bases', 4), 'normal:0')
        .replaceAll(' ', '')
        .replace(/(.*)(...)/, '$2$1'),
    ),
  ],
  multiplier: [setting({ digit: 41 }), setting({ digit: 24 })],
  inversion: [typing('10'), typing('12')],
  ladder: [setting({ multipliers: 4 }), setting({ multipliers: 3 })],
  scheduling: [moving(['B']), moving(['X3.1', 'Z4'])],
  pipeline: [setting({ stages: 3 }), setting({ stages: 4 })],
  frobenius: [typing('1 1 0'), typing('1 0 0 0 1 0')],
  splitting: [setting({ processors: 4 }), setting({ split: 'cyclic' })],
  folding: [setting({ block: 54 }), setting({ block: 55 })],
  carries: [
    programming(core.gallery(SOLUTION).programs[0][1]),
    programming(SOLUTION.edits?.programs?.rsd ?? ''),
  ],
  'double-and-add': [typing('110111'), typing('1 0 0 -1 0 0 -1')],
  projective: [typing('16'), typing('13')],
  karatsuba: [setting({ threshold: 2 }), setting({ threshold: 11 })],
  windows: [setting({ width: 4 }), setting({ addition: 'seven', streaming: true })],
  montgomery: [setting({ digit: 34 }), setting({ digit: 51 })],
  overlap: [setting({ multipliers: 3 }), setting({ forwarding: true })],
  signatures: [typing('4'), typing('15')],
  power: [setting({ coordinates: 'random' }), setting({ addresses: 'masked' })],
  clock: [setting({ digit: 24 }), setting({ control: 'registered' })],
  today: [typing('192'), typing('384')],
  verilog: [setting({ digit: 47 }), setting({ digit: 24 })],
};

/**
 * The texts on screen that state a value. A bare number on an axis or a button states nothing, nor does a name
 * such as Multiplier 0; and a file of Verilog is there to be searched.
 */
function statementsOf(page: Page, value: string) {
  const places =
    '.dock p, .heading, .panel > footer span, .sidebar :is(p:not(.paper), dd, h2), .offer p, .sentence p, svg:not(.datapath) text';
  const spelled = value.replace(/^0x/, '0*').replaceAll(' ', ' ?');
  const pattern =
    value === '0' ? '\\b(0 ?M|(0|no) (product|method))' : `(?<![\\w.,])${spelled}(?![\\da-fA-F]|\\.\\d)`;
  return page.locator(places).evaluateAll(
    (elements, source) => {
      const shown = elements.filter((element) => element.checkVisibility({ visibilityProperty: true }));
      const statements = shown.filter(
        (element) => !element.closest('svg') || /[a-z]{3}/.test(element.textContent),
      );
      const texts = statements.map((element) => element.textContent.replace(/(\d),(\d{3})/g, '$1$2'));
      return texts.filter((text) => new RegExp(source).test(text));
    },
    value.startsWith('0x') ? `^${spelled}$` : pattern,
  );
}

/** With SCREENSHOTS set to a folder, every step is saved there, wide and as on a phone. */
async function capture(page: Page, name: string) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  await page.screenshot({ path: join(folder, `${name}.png`) });
  if (!name.endsWith('done')) return;
  await page.setViewportSize({ width: 390, height: 800 });
  await page.screenshot({ path: join(folder, `${name}-narrow.png`), fullPage: true });
  await page.setViewportSize({ width: 1366, height: 768 });
}

for (const { id, title, steps } of lessons) {
  test(`the lesson "${title}" can be completed`, async ({ page }) => {
    await button(page, 'Learn').click();
    await lessonButton(page, title).click();
    for (const [index, step] of steps.entries()) {
      const { look, ask, act, exercise } = step;
      await expect(dock(page).getByRole('heading', { name: step.title })).toBeVisible();
      await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
      await expect(page.locator('.views.chosen > .panel')).toHaveClass(
        (step.view?.shown ?? []).map((name) => new RegExp(`panel-${name}$`)),
      );
      if (look) await expect(page.locator(look).first()).toHaveCSS('outline-style', 'solid');
      await expect(page.getByTestId('sequel')).toHaveCount(0);
      await expect(page.locator('.panel .placeholder')).toHaveCount(0);
      const question = ask ?? (exercise?.tiers ? undefined : exercise?.quantity);
      if (question) expect(await statementsOf(page, figure(step, question)), step.title).toEqual([]);

      // Whatever is to be typed or chosen stands in the step's instruction.
      const inputs = [act?.scalar, ...Object.values(act?.set ?? {})].filter((input) => input !== undefined);
      for (const input of inputs)
        await expect(dock(page).locator('.prose strong')).toContainText([
          new RegExp(`\\b${LABELS[String(input)] ?? input}\\b`, 'i'),
        ]);
      await capture(page, `${id}-${index}`);

      if (act?.scalar) await enter(page, page.getByRole('textbox', { name: 'Scalar k' }), act.scalar);
      if (act?.set) await set(page, act.set);
      if (act?.press)
        await page
          .locator(look ?? '')
          .first()
          .click();
      for (let cycle = 0; cycle < (act?.cycles ?? 0); cycle++) await button(page, 'Step forward').click();
      const answers = ask ? [slipText(step, step.slips?.[0].typed?.[0] ?? ''), figure(step, ask)] : [];
      const attempts = exercise ? ATTEMPTS[id] : answers.map(typing);
      for (const [tries, attempt] of attempts.entries()) {
        await attempt(page);
        await button(page, 'Check').click();
        await expect(grade(page)).toContainText(tries === 0 ? '✗' : '✓', { timeout: 30_000 });
        await expect(page.getByTestId('reply')).toHaveCount(1 - tries);
        await expect(page.getByTestId('sequel')).toHaveCount(tries);
      }

      await expect(page.getByTestId('sequel')).toBeVisible();
      await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
      await expect(page.locator('.katex-error, [role=alert]')).toHaveCount(0);
      await expect(dock(page)).not.toContainText(/[{}$]{2}|\*\*/, { useInnerText: true });
      await capture(page, `${id}-${index}-done`);
      if (index === 0) expect(await violations(page)).toEqual([]);
      if (!exercise) await button(page, 'Continue').click();
    }
    await page.reload();
    await button(page, 'Learn').click();
    await expect(lessonButton(page, title)).toContainText('Passed');
  });
}

test('a term opens its entry, and a lesson is resumed where it was left', async ({ page }) => {
  await button(page, 'Learn').click();
  await button(page, lessons[0].title).click();
  await button(page, 'finite field').click();
  await expect(page.getByRole('dialog').locator('.katex').first()).toBeVisible();
  await button(page, 'Close').click();
  await button(page, 'Continue').click();
  await settled(page);
  expect(await page.evaluate(() => localStorage.getItem('tauscope.progress.v1'))).toBe(
    '{"curve":{"step":1}}',
  );
  await button(page, 'Learn').click();
  await button(page, 'At step 2 of 6').click();
  await expect(dock(page)).toContainText('Adding points');
});

test('a route chooses the lessons and the next one, and stored progress keeps its place', async ({
  page,
}) => {
  await page.evaluate(() =>
    localStorage.setItem('tauscope.progress.v1', '{"curve":{"step":4},"ladder":{"step":2}}'),
  );
  await page.reload();
  await button(page, 'Learn').click();
  await button(page, 'To P-256 in use').click();
  await expect(page.locator('.lessons li')).toHaveCount(8);
  expect(await violations(page)).toEqual([]);
  await lessonButton(page, 'The Montgomery ladder').click();
  await expect(dock(page)).toContainText('What waits for what');
  for (const name of ['Continue', 'Continue', 'Next lesson']) await button(page, name).click();
  await expect(dock(page)).toContainText("Prime fields and Montgomery's product");
});
