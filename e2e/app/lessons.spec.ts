// Every lesson, from its first step to its exercise, by a student who goes by the screen alone.

import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Step } from '../../web/src/pages/learn/format';
import { IS_FULL, isSampled } from '../support/full';
import { figure, lessons, slipText } from '../support/lessons';
import { button, expect, idle, settled, test, testIf, textsUnder, violations } from './fixtures';
import { ANSWERS } from './student/answers';
import { ATTEMPTS } from './student/goals';
import { dock, Reader } from './student/reader';

test.describe.configure({ mode: 'parallel' });

const lessonButton = (page: Page, title: string) =>
  page.locator('.lessons button', { has: page.locator('b', { hasText: `. ${title}` }) });
const grade = (page: Page) => page.getByTestId('grade');

const typing = (answer: string) => (page: Page) => page.getByLabel('Your answer').fill(answer);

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
  await page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
  if (!name.endsWith('done')) return;
  await page.setViewportSize({ width: 390, height: 800 });
  await page.screenshot({ path: join(folder, `${name}-narrow.png`), fullPage: true, animations: 'disabled' });
  await page.setViewportSize({ width: 1366, height: 768 });
}

/** Gives the lesson's first typical wrong answer and then the student's own, or a wrong and a right attempt at its goal. */
async function answer(reader: Reader, id: string, step: Step) {
  const { page } = reader;
  const attempts = step.exercise?.tiers
    ? ATTEMPTS[id]
    : [
        typing(slipText(step, step.slips?.[0].typed?.[0] ?? '')),
        async () => typing(String(await ANSWERS[id][step.title](reader)))(page),
      ];
  for (const [tries, attempt] of attempts.entries()) {
    await attempt(page);
    await button(page, 'Check').click();
    await expect(grade(page), step.title).toContainText(tries === 0 ? '✗' : '✓', { timeout: 30_000 });
    await expect(page.getByTestId('reply')).toHaveCount(1 - tries);
    await expect(page.getByTestId('sequel')).toHaveCount(tries);
  }
}

/** A step opens on its views, points at something, and gives nothing away. */
async function checkOpening(page: Page, step: Step) {
  const { look, ask, exercise } = step;
  await expect(dock(page).getByRole('heading', { name: step.title })).toBeVisible();
  await idle(page);
  await expect(page.locator('.views.chosen > .panel')).toHaveClass(
    (step.view?.shown ?? []).map((name) => new RegExp(`panel-${name}$`)),
  );
  if (look) await expect(page.locator(look).first()).toHaveCSS('outline-style', 'solid');
  await expect(page.getByTestId('sequel')).toHaveCount(0);
  await expect(page.locator('.panel .placeholder')).toHaveCount(0);
  const question = ask ?? (exercise?.tiers ? undefined : exercise?.quantity);
  if (question) expect(await statementsOf(page, figure(step, question)), step.title).toEqual([]);
}

for (const [place, { id, title, steps }] of lessons.entries()) {
  testIf(isSampled(place))(`the lesson "${title}" can be completed`, async ({ page }) => {
    await button(page, 'Learn').click();
    await lessonButton(page, title).click();
    const reader = new Reader(page);
    for (const [index, step] of steps.entries()) {
      await checkOpening(page, step);
      await reader.read();
      await capture(page, `${id}-${index}`);
      if (await button(page, 'Check').count()) await answer(reader, id, step);
      else await reader.obey();

      await expect(page.getByTestId('sequel'), step.title).toBeVisible();
      await idle(page);
      await expect(page.locator('.katex-error, [role=alert], .panel .placeholder')).toHaveCount(0);
      await expect(dock(page)).not.toContainText(/[{}$]{2}|\*\*/, { useInnerText: true });
      await capture(page, `${id}-${index}-done`);
      // The indexes of a formula are smaller, as in any book.
      expect.soft(await textsUnder(page, 11, '.katex'), step.title).toEqual([]);
      if (index === 0 || IS_FULL) expect.soft(await violations(page), step.title).toEqual([]);
      if (!step.exercise) await button(page, 'Continue').click();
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
  await expect(button(page, 'finite field')).toBeFocused();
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
