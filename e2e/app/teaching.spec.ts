// Setting homework, giving a lecture, and figures for slides.

import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { core } from '../support/core';
import { blackPixels } from '../support/figures';
import { IS_FULL, isSampled } from '../support/full';
import { CLI, inFolder, ROOT, succeed } from '../support/system';
import {
  button,
  cycle,
  digitField,
  download,
  enter,
  expect,
  preset,
  settled,
  test,
  testIf,
  toy,
  violations,
  visit,
} from './fixtures';

test.describe.configure({ mode: 'parallel' });

const MARKUP = '<img src=x onerror=alert(1)> **b** $x$ & \\input{a}';

test('an exercise is set, solved, handed in and marked', ({ page }) =>
  inFolder(async (folder) => {
    await preset(page, 'A toy ladder');
    await button(page, 'Learn').click();
    await button(page, 'Set an exercise').click();
    await page.getByLabel('Title').fill(MARKUP);
    await page.getByLabel('Task').fill(MARKUP);
    await page.getByRole('radio', { name: 'A goal to reach' }).check();
    await page.getByLabel('What is measured').selectOption('routine:step');
    await page.getByLabel('Limit of tier 1').fill('22');
    await page.getByRole('checkbox', { name: 'Digit size' }).check();
    await page.getByRole('checkbox', { name: 'Hide Optimize' }).check();
    const exercise = await download(page, 'Save the exercise', join(folder, 'exercise.json'));

    await page.locator('input[type=file]').setInputFiles(exercise);
    await expect(page.locator('.dock h2, .dock-body > .plain-text')).toHaveText([MARKUP, MARKUP]);
    await expect(page.locator('[data-field=digit] input').first()).toBeDisabled();
    await button(page, 'Check').click();
    await expect(page.getByTestId('grade')).toContainText('is above 22');
    await page.getByRole('radiogroup', { name: 'Multipliers' }).getByRole('radio', { name: '3' }).check();
    await button(page, 'Explore').click();
    await expect(button(page, 'Tighten')).toBeVisible();
    await expect(button(page, 'Optimize')).toHaveCount(0);
    await expect(button(page, 'Save the hand-in')).toBeDisabled();
    await page.getByLabel('Your ID').fill('s17');
    mkdirSync(join(folder, 'in'));
    await download(page, 'Save the hand-in', join(folder, 'in/work.json'));
    expect(await succeed([process.execPath, CLI, 'check', '--exercise', exercise, 'in'], folder)).toMatch(
      /\ns17,22,1,22 is within 22\.,work.json\n/,
    );
  }));

test('a lecture is written, saved, and stepped through by a clicker', ({ page }) =>
  inFolder(async (folder) => {
    await button(page, 'Learn').click();
    await button(page, 'Write a lecture').click();
    await button(page, 'Add this state').click();
    await page.getByLabel('Caption of slide 1').fill(MARKUP);
    await enter(page, digitField(page), 33);
    await page.getByLabel('View 2').selectOption('');
    await page.getByLabel('View 1').selectOption('graph');
    await button(page, 'Add this state').click();
    await page.getByLabel('Caption of slide 2').fill('Wider');
    await button(page, 'Move slide 2 up').click();
    await page
      .locator('input[type=file]')
      .setInputFiles(await download(page, 'Save the lecture', join(folder, 'lecture.json')));

    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Wider');
    await expect(page.locator('.panel h2')).toHaveText(['Dependencies']);
    await settled(page);
    const from = await cycle(page);
    await page.keyboard.press('Shift+ArrowRight');
    await expect.poll(() => cycle(page)).toBe(from + 1);
    await page.keyboard.press('PageDown');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(MARKUP);
    await expect(page.locator('.panel h2')).toHaveText(['Datapath', 'Schedule']);
    await expect(page.getByRole('region', { name: 'Datapath' })).toContainText('ν = 11');
    await page.keyboard.press('Escape');
    await expect(page.getByLabel('Caption of slide 1')).toHaveValue('Wider');
  }));

test('each slide of the example lecture shows its views', async ({ page }) => {
  const { lecture } = core.readProject(readFileSync(join(ROOT, 'public/course/lecture.tauscope.json')));
  await button(page, 'Learn').click();
  await button(page, 'Present the example').click();
  expect(lecture?.slides).toHaveLength(10);
  for (const { caption, state } of lecture?.slides ?? []) {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(caption);
    await settled(page);
    await expect(page.locator('.panel:has(.content svg)')).toHaveClass(
      (state.view?.shown ?? []).map((name) => new RegExp(`panel-${name}$`)),
    );
    await page.keyboard.press('ArrowRight');
  }
});

test('an embedded view plays in a course page', async ({ page, server }) => {
  await button(page, 'Enlarge Schedule').click();
  await button(page, 'Share').click();
  await page.getByText('Embed it in a course page').click();
  await expect(page.getByLabel('HTML to embed')).toHaveValue(/\?embed#v1\./);
  const html = await page.getByLabel('HTML to embed').inputValue();
  await page.route(`${server}course.html`, (route) =>
    route.fulfill({ contentType: 'text/html', body: html }),
  );
  await page.goto(`${server}course.html`);
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('.panel h2')).toHaveText(['Schedule']);
  await expect(frame.locator('.sidebar, .header')).toHaveCount(0);
  const before = await frame.getByTestId('sentence').innerText();
  await frame.getByRole('button', { name: 'Play' }).click();
  await expect(frame.getByTestId('sentence')).not.toHaveText(before);
});

test('a figure is saved in either theme as SVG and PNG, and a table as CSV and LaTeX too', ({ page }) =>
  inFolder(async (folder) => {
    const save = async (format: string) => readFileSync(await download(page, format, join(folder, 'file')));
    await button(page, 'Save Datapath').click();
    expect(String(await save('SVG'))).toMatch(
      /^<svg xmlns=[^>]*><rect [^>]*fill="#fff(fff)?".*Multiplier 0/s,
    );
    await page.getByRole('radio', { name: 'Dark' }).check();
    expect(String(await save('SVG'))).toMatch(
      /^<svg [^>]*><rect [^>]*fill="#171e28".*fill="rgb\(230, 235, 242\)"/s,
    );
    const png = await save('PNG');
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.length > 50_000]).toEqual([
      'PNG',
      2400,
      true,
    ]);
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
    await button(page, 'Close').click();
    await button(page, 'Save Registers').click();
    expect(String(await save('CSV'))).toMatch(/^\ufeffRegister,Holds,Value\nR0,\w+,0x[0-9a-f]{41}\n/);
    expect(String(await save('LaTeX'))).toContain('Register & Holds & Value \\\\');
  }));

test('the figures of the Explore pages are drawn outside the app in their colours', ({ page }) =>
  inFolder(async (folder) => {
    for (const name of ['schedule', 'formula', 'analysis', 'sweep']) {
      await visit(page, toy('fap', 'K-5', { explore: { axes: { digit: '1,2' } }, view: { page: name } }));
      await expect(page.locator(`.${name}-page svg:not(.icon)`).first()).toBeVisible();
      for (const save of await page.locator('.page .icon-button[aria-label^=Save]').all()) {
        await save.click();
        const figure = readFileSync(await download(page, 'SVG', join(folder, 'file')), 'utf8');
        expect(await blackPixels(figure), name).toBe(0);
        await button(page, 'Close').click();
      }
    }
  }));

test('a saved figure holds its axes', ({ page }) =>
  inFolder(async (folder) => {
    await button(page, 'Save Timeline').click();
    const timeline = readFileSync(await download(page, 'SVG', join(folder, 'file')), 'utf8');
    expect(await blackPixels(timeline.replace(/fill="rgb[^"]*"/g, ''))).toBeGreaterThan(0);
    expect(await blackPixels(timeline)).toBe(0);
    expect(timeline).toMatch(/<text [^>]*fill="rgb\(86, 98, 116\)"[^>]*>cycle 0<.*>1,000</s);
    await button(page, 'Close').click();
    await button(page, 'Save Schedule').click();
    const schedule = readFileSync(await download(page, 'SVG', join(folder, 'file')), 'utf8');
    expect(schedule).toMatch(/<line [^>]*stroke="rgb\(211, 217, 225\)"[^>]*\/><text [^>]*>100</);
  }));

const DRAWN = [
  ['fap', 'K-7', { processors: 2 }],
  ['fap', 'B-7', {}],
  ['converter', 'K-7', {}],
  ['ecm', 'B-7', {}],
  ['folded', 'B-7', {}],
  ['rsd', 'P-8', {}],
] as const;

for (const [index, [design, curve, parameters]] of DRAWN.entries()) {
  testIf(isSampled(index))(
    `every view of ${design} on ${curve} is saved as an SVG that stands alone`,
    ({ page, server }) =>
      inFolder(async (folder) => {
        const view = { learn: 'write-lecture', leakage: 'key' } as const;
        await page.goto(
          server +
            core.writeLink({
              ...core.newProject(design),
              curve,
              parameters,
              cursor: 120,
              view: { ...view, shown: ['leakage'] },
            }),
        );
        await expect(page.locator('[data-reading]').first()).toBeAttached();
        const ids = await page
          .getByLabel('View 1')
          .locator('> option')
          .evaluateAll((options) => options.map((option) => option.getAttribute('value')));
        expect(ids.length).toBeGreaterThan(6);
        for (const id of [...ids, undefined]) {
          if (id) await page.getByLabel('View 1').selectOption(id);
          await expect(page.locator('.content :is(svg, table, ul)').first()).toBeVisible();
          await page
            .locator(id ? '.panel' : '.timeline')
            .getByRole('button', { name: /^Save / })
            .click();
          if (!id) await expect(page.locator('dialog [hidden] svg')).toBeAttached();
          const text = readFileSync(await download(page, 'SVG', join(folder, 'file')), 'utf8');
          const texts = await page.evaluate(
            (svg) =>
              new DOMParser()
                .parseFromString(svg, 'image/svg+xml')
                .querySelectorAll(':root:not(:has(parsererror)) text').length,
            text,
          );
          expect([texts > 3, text.match(/ class=| style=|var\(|color\(/)], String(id)).toEqual([true, null]);
          expect(await blackPixels(text), String(id)).toBe(0);
          await button(page, 'Close').click();
        }
      }),
  );
}

test("a variant's name stays text in the page, in CSV and in LaTeX", ({ page, server }) =>
  inFolder(async (folder) => {
    const variants = [{ name: `=${MARKUP}`, design: 'fap', curve: 'K-5' }];
    await page.goto(
      server +
        core.writeLink({ ...core.newProject('fap'), explore: { variants }, view: { page: 'compare' } }),
    );
    const save = async (format: string) =>
      readFileSync(await download(page, `as ${format}`, join(folder, 'file')), 'utf8');
    expect(await save('CSV')).toContain(`\n'=${MARKUP},`);
    expect(await save('LaTeX')).toContain('\\$x\\$ \\& \\textbackslash{}input\\{a\\}');
    await expect(page.locator('main img')).toHaveCount(0);
  }));

for (const colorScheme of ['light', 'dark'] as const) {
  testIf(IS_FULL || colorScheme === 'light')(
    `axe finds nothing in Learn, in the ${colorScheme} theme`,
    async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await page.keyboard.press('?');
      await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
      expect(await violations(page)).toEqual([]);
      await button(page, 'Close').click();
      for (const [name, sign] of [
        ['Learn', '.lessons'],
        ['Glossary', '.glossary'],
        ['A curve you can count', '.points'],
        ['Set an exercise', '.maker fieldset, .maker select'],
        ['Write a lecture', '.dock .handing'],
        ['A program that hides more', '.listing'],
        ['Present the example', '.points'],
      ]) {
        await button(page, 'Learn').first().click();
        await button(page, name).first().click();
        await expect(page.locator(sign).first()).toBeVisible();
        await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
        expect(await violations(page), name).toEqual([]);
      }
    },
  );
}
