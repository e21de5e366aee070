import AxeBuilder from '@axe-core/playwright';
import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import { core } from '../support/core';
import { IS_FULL } from '../support/full';
import { startServer } from '../support/system';

export { expect };

/** The plain K-163 processor with all its views, within a point addition. */
const OPENING = core.writeLink({ ...core.newProject('fap'), cursor: 578 });

/** Makes the app open on the workbench, as it does for whoever has been there before. */
export function returning(context: BrowserContext) {
  return context.addInitScript(() => {
    try {
      localStorage.setItem('tauscope.workbench.v1', 'seen');
    } catch {
      // Some tests block the storage.
    }
  });
}

/** A page of the built app, served as users serve it. Any error in the page fails the test. */
export const test = base.extend<object, { server: string }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { url, stop } = await startServer();
      await use(url);
      stop();
    },
    { scope: 'worker' },
  ],
  page: async ({ page, server }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await returning(page.context());
    await page.goto(server + OPENING);
    await expect(page.getByTestId('sentence')).toBeVisible();
    await expect(page.locator('.content:empty')).toHaveCount(0);
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const button = (page: Page, name: string) => page.getByRole('button', { name });
export const cycleField = (page: Page) => page.getByRole('textbox', { name: 'Cycle', exact: true });
export const digitField = (page: Page) => page.getByRole('textbox', { name: 'Digit size' });
export const cycle = async (page: Page) => Number(await cycleField(page).inputValue());

export async function settled(page: Page) {
  await expect(page.locator('main')).toHaveAttribute('aria-busy', 'false');
}

export async function enter(page: Page, input: ReturnType<Page['locator']>, text: string | number) {
  await input.fill(String(text));
  await input.press('Enter');
  await input.blur();
  await settled(page);
}

export async function preset(page: Page, label: string) {
  await page.getByLabel('Preset').selectOption({ label });
  await settled(page);
}

export const chooser = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true });
export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
export const exactly = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const notices = (page: Page) => page.getByRole('region', { name: 'Notices' });
export const idle = (page: Page) => expect(page.locator('[aria-busy=true]')).toHaveCount(0);

export const toy = (design: string, curve: string, more: Partial<core.Project> = {}): core.Project => ({
  ...core.newProject(design),
  curve,
  ...more,
});

/** Follows a link, in the same tab. */
export async function visit(page: Page, project: core.Project) {
  await page.goto(new URL(core.writeLink(project), page.url()).href);
  await expect(chooser(page, 'Curve')).toHaveValue(project.curve);
  await idle(page);
}

export async function openProject(page: Page, project: core.Project) {
  const file = {
    name: 'other.json',
    mimeType: 'application/json',
    buffer: Buffer.from(core.writeProject(project)),
  };
  await page.locator('.header input[type=file]').setInputFiles(file);
}

/** Pastes outside any field. */
export function paste(page: Page, text: string) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

/** Types a line at the top of a code editor. */
export async function typeLine(page: Page, editor: string, line: string) {
  await field(page, editor).press('Control+Home');
  await page.keyboard.insertText(`${line}\n`);
}

/** All that axe finds. */
export async function violations(page: Page) {
  // Every rule runs. Describing the elements that pass, and in a page of its own, would take longer than that.
  const { violations: found } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  return found.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export async function download(page: Page, name: string, path: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  await file.saveAs(path);
  return path;
}

/** The visible texts that are drawn smaller than so many pixels. A drawing's own scale counts. */
export function textsUnder(page: Page, pixels: number, except = ':not(*)') {
  return page.evaluate(
    ({ least, except }) => {
      const holdsText = (element: Element) =>
        [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      const shown = [...document.body.querySelectorAll('*')].filter(
        (element) =>
          holdsText(element) &&
          !element.closest(except) &&
          element.checkVisibility({ visibilityProperty: true }) &&
          element.getBoundingClientRect().width > 1,
      );
      const sizeOf = (element: Element) => {
        const { a = 1, b = 0 } = (element instanceof SVGGraphicsElement && element.getScreenCTM()) || {};
        return Number.parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
      };
      const small = shown.filter((element) => sizeOf(element) < least - 0.01);
      return small.map(
        (element) =>
          `${element.closest('[aria-label]:not(svg *)')?.ariaLabel}: ${element.textContent} at ${sizeOf(element).toFixed(1)}`,
      );
    },
    { least: pixels, except },
  );
}

/** Declares a test that runs if a condition holds, and is otherwise listed as skipped. */
export function testIf(condition: boolean): typeof test | typeof test.skip {
  return condition ? test : test.skip;
}

/** Declares a test that only `npm run test:full` runs. */
export const slowTest = testIf(IS_FULL);
