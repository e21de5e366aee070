// What a student does about the exercises that set a goal. These take trial and error, and are not worked out.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { core } from '../../support/core';
import { ROOT } from '../../support/system';
import { button, enter, expect } from '../fixtures';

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

/** For each goal a typical wrong attempt, and then what its hint leads to. */
export const ATTEMPTS: Record<string, ((page: Page) => Promise<void>)[]> = {
  multiplier: [setting({ digit: 41 }), setting({ digit: 24 })],
  ladder: [setting({ multipliers: 4 }), setting({ multipliers: 3 })],
  scheduling: [moving(['B']), moving(['X3.1', 'Z4'])],
  pipeline: [setting({ stages: 3 }), setting({ stages: 4 })],
  splitting: [setting({ processors: 4 }), setting({ split: 'cyclic' })],
  folding: [setting({ block: 54 }), setting({ block: 55 })],
  carries: [
    programming(core.gallery(SOLUTION).programs[0][1]),
    programming(SOLUTION.edits?.programs?.rsd ?? ''),
  ],
  karatsuba: [setting({ threshold: 2 }), setting({ threshold: 11 })],
  windows: [setting({ width: 4 }), setting({ addition: 'seven', streaming: true })],
  montgomery: [setting({ digit: 34 }), setting({ digit: 51 })],
  overlap: [setting({ multipliers: 3 }), setting({ forwarding: true })],
  power: [setting({ coordinates: 'random' }), setting({ addresses: 'masked' })],
  clock: [setting({ digit: 24 }), setting({ control: 'registered' })],
  verilog: [setting({ digit: 47 }), setting({ digit: 24 })],
};
