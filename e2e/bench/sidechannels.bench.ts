// `npm run bench`: the attacks on P-256 of docs/figures.md, and how long a campaign takes in Chromium.

import { chromium } from '@playwright/test';
import { expect, test } from 'vitest';
import { systemChromium } from '../../scripts/lib/system.mjs';
import { core, presets } from '../support/core';
import { CLI, startServer, succeed } from '../support/system';

const leakage = (preset: string, ...options: (string | number)[]) =>
  succeed([process.execPath, CLI, 'leakage', '--preset', preset, ...options.map(String)]);
const found = async (preset: string, ...options: (string | number)[]) =>
  JSON.parse(await leakage(preset, ...options, '--json'));

test('correlation reads p256, and with ten times the traces not p256-hardened', async () => {
  const attack = (preset: string, traces: number) =>
    found(preset, '--test', 'cpa', '--noise', 500, '--traces', traces);
  const { cpa: plain } = await attack('p256', 1000);
  const { cpa: hardened } = await attack('p256-hardened', 10 * plain.sufficed);
  console.log(
    `p256: ${plain.right} of 32, from ${plain.sufficed} traces on. p256-hardened: ${hardened.right} of 32`,
  );
  expect(plain.right).toBe(32);
  expect(Math.abs(hardened.right - 16)).toBeLessThanOrEqual(8);
});

test('the t-test on both', async () => {
  const rows = [];
  for (const preset of ['p256', 'p256-hardened']) {
    for (const vary of ['key', 'point', 'nothing']) {
      const { to, tvla } = await found(preset, '--test', 'tvla', '--noise', 100, '--vary', vary);
      rows.push({ preset, vary, cycles: to + 1, ...tvla });
    }
  }
  console.table(rows);
  expect(rows.filter(({ vary, above }) => vary === 'nothing' && above > 3)).toEqual([]);
});

test('attack against countermeasure', async () => {
  const table = await leakage('p256', '--test', 'table', '--traces', 100);
  console.log(table);
  expect(table.split('\n').find((row) => row.startsWith('All of them'))).not.toMatch(/broken|read/);
});

test.each([
  ['toy-leaky', 'tvla', 5],
  ['toy-leaky', 'cpa', 5],
  ['p256', 'tvla', 60],
  ['p256', 'cpa', 60],
])('1,000 traces of %s for %s take under %d s in the browser', async (id, experiment, limit) => {
  const { design, curve, parameters } = presets.filter((preset) => preset.id === id)[0];
  const [{ url, stop }, browser] = await Promise.all([
    startServer(),
    chromium.launch({ executablePath: systemChromium() }),
  ]);
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    const view = { settings: { experiment } };
    await page.goto(url + core.writeLink({ ...core.newProject(design), curve, parameters, view }));
    await page.getByRole('button', { name: 'Explore' }).click();
    await page.getByRole('button', { name: 'Side channels' }).click();
    const start = performance.now();
    await page.locator('[data-status=done]').waitFor({ timeout: 0 });
    const seconds = (performance.now() - start) / 1000;
    console.log(`${id}, ${experiment}: ${seconds.toFixed(1)} s`);
    expect(seconds).toBeLessThan(limit);
  } finally {
    await browser.close();
    stop();
  }
});
