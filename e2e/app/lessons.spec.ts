// Every lesson, from its first step to its exercise.

import type { Page } from '@playwright/test';
import { core } from '../support/core';
import { figure, lessons } from '../support/lessons';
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
const programming = (index: number) => async (page: Page) => {
  await page
    .getByRole('textbox', { name: 'Program' })
    .fill(core.gallery(core.newProject('rsd')).programs[index][1]);
  await expect(page.getByLabel('Shipped programs').locator(':checked')).toHaveText(
    index === 0 ? 'Table IV' : /even pauses/,
  );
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
  curve: [typing('1e'), typing('0a')],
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
  pipeline: [setting({ stages: 2 }), setting({ stages: 4, forwarding: true })],
  frobenius: [typing('1 1 0'), typing('1 0 0 0 1 0')],
  splitting: [setting({ processors: 4 }), setting({ split: 'cyclic' })],
  folding: [setting({ block: 54 }), setting({ block: 55 })],
  carries: [programming(0), programming(2)],
  verilog: [setting({ digit: 47 }), setting({ digit: 24 })],
};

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
