// Every lesson, from its first step to its exercise.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { core } from '../support/core';
import { figure, lessons } from '../support/lessons';
import { ROOT } from '../support/system';
import { button, enter, expect, settled, test } from './fixtures';

test.describe.configure({ mode: 'parallel' });

const dock = (page: Page) => page.getByRole('complementary', { name: 'Course' });
const grade = (page: Page) => page.getByTestId('grade');

async function set(page: Page, parameters: core.Config) {
  for (const [name, value] of Object.entries(parameters)) {
    const field = page.locator(`[data-field=${name}]`);
    const label = typeof value === 'boolean' ? (value ? 'On' : 'Off') : String(value);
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
  curve: [typing('13'), typing('0e')],
  bases: [
    typing('1'),
    typing(
      figure(lessons[1].steps[4], 'normal:0')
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

for (const { id, title, steps } of lessons) {
  test(`the lesson "${title}" can be completed`, async ({ page }) => {
    await button(page, 'Learn').click();
    await button(page, title).click();
    for (const step of steps) {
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

      if (act?.scalar) await enter(page, page.getByRole('textbox', { name: 'Scalar k' }), act.scalar);
      if (act?.set) await set(page, act.set);
      if (act?.press)
        await page
          .locator(look ?? '')
          .first()
          .click();
      for (let cycle = 0; cycle < (act?.cycles ?? 0); cycle++) await button(page, 'Step forward').click();
      const attempts = exercise ? ATTEMPTS[id] : ask ? [typing('1001'), typing(figure(step, ask))] : [];
      for (const [index, attempt] of attempts.entries()) {
        await attempt(page);
        await button(page, 'Check').click();
        await expect(grade(page)).toContainText(index === 0 ? '✗' : '✓');
        await expect(page.getByTestId('sequel')).toHaveCount(index);
      }

      await expect(page.getByTestId('sequel')).toBeVisible();
      await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
      await expect(page.locator('.katex-error, [role=alert]')).toHaveCount(0);
      await expect(dock(page)).not.toContainText(/[{}$]{2}|\*\*/, { useInnerText: true });
      if (!exercise) await button(page, 'Continue').click();
    }
    await page.reload();
    await button(page, 'Learn').click();
    await expect(button(page, title)).toContainText('Passed');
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
  await button(page, 'At step 2 of 5').click();
  await expect(dock(page)).toContainText('Adding points');
});
