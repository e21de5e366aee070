// A seeded random walk through the app. No text that was typed gets beyond the reach of Undo, and every ✓ that is
// ever on screen is the command line's result for the link that is on screen with it.

import { createPrivateKey } from 'node:crypto';
import type { Page } from '@playwright/test';
import { core } from '../support/core';
import { type Dice, dice, pick } from '../support/dice';
import { IS_FULL } from '../support/full';
import { CLI, execute } from '../support/system';
import {
  button,
  chooser,
  exactly,
  expect,
  field,
  idle,
  openProject,
  paste,
  test,
  toy,
  typeLine,
} from './fixtures';

const ACTIONS = IS_FULL ? 500 : 30;
const SEED = 14;
const TOYS = ['K-7', 'B-7', 'K-11', 'B-11', 'P-8', 'P-16'];

/** A private key in SEC 1, whose scalar is a small number. */
function keyOf(scalar: number) {
  const der = `30230201010415${scalar.toString(16).padStart(42, '0')}a00706052b81040001`;
  const key = createPrivateKey({ key: Buffer.from(der, 'hex'), format: 'der', type: 'sec1' });
  return String(key.export({ type: 'sec1', format: 'pem' }));
}

/** Goes to the editor that the design has, or else to a design that has one. */
async function openEditor(page: Page) {
  const design = await chooser(page, 'Design').inputValue();
  if (design !== 'rsd' && design !== 'fap') await chooser(page, 'Design').selectOption('fap');
  const [tab, editor, menu] =
    design === 'rsd' ? ['Program', 'Program', 'Shipped programs'] : ['Formula', 'Formulas', 'Formula set'];
  await exactly(page, 'Explore').click();
  await exactly(page, tab).click();
  await idle(page);
  // Hardware with a refused parameter has no editor.
  await expect(field(page, editor).or(page.locator('.empty .problem').first())).toBeVisible();
  return (await field(page, editor).count()) > 0 ? { editor, menu } : undefined;
}

function actionsOf(page: Page, roll: Dice, typed: Set<string>): Record<string, () => Promise<unknown>> {
  const fresh = () => {
    const text = `text ${typed.size}.`;
    typed.add(text);
    return text;
  };
  const another = () => {
    const [[, builtIn]] = core.gallery(toy('fap', 'K-7')).sets;
    return toy('fap', pick(roll, ['K-7', 'K-11']), {
      edits: { formulas: { tnaf: `# ${fresh()}\n${builtIn}` } },
    });
  };
  const enterScalar = async (text: () => string) => {
    if ((await field(page, 'Scalar k').count()) === 0) return;
    await field(page, 'Scalar k').fill(text());
    await field(page, 'Scalar k').blur();
  };
  const press = async (name: string) =>
    (await exactly(page, name).isEnabled()) && exactly(page, name).click();
  return {
    async type() {
      const open = await openEditor(page);
      // One line in four is no comment, and breaks the text.
      if (open) await typeLine(page, open.editor, roll(4) === 0 ? fresh() : `# ${fresh()}`);
    },
    async 'choose a shipped text'() {
      const open = await openEditor(page);
      if (open) await chooser(page, open.menu).selectOption(String(roll(2)));
    },
    'give a scalar': () => enterScalar(() => String(roll(100))),
    'give no number': () => enterScalar(fresh),
    'choose a curve': () => chooser(page, 'Curve').selectOption(pick(roll, TOYS)),
    'choose a design': () => chooser(page, 'Design').selectOption(pick(roll, ['fap', 'ecm', 'converter'])),
    async 'choose a parameter'() {
      const radios = await page.locator('.inputs input[type=radio]:enabled:visible').all();
      if (radios.length > 0) await pick(roll, radios).check();
    },
    async open() {
      await openProject(page, another());
      await expect.poll(() => JSON.stringify(core.readLink(page.url()))).toContain([...typed].at(-1));
    },
    async 'paste a link'() {
      await paste(page, `https://example.org/${core.writeLink(another())}`);
      await expect.poll(() => JSON.stringify(core.readLink(page.url()))).toContain([...typed].at(-1));
    },
    async 'paste a key'() {
      await paste(page, keyOf(1 + roll(1000)));
      await expect(chooser(page, 'Curve')).toHaveValue('K-163');
    },
    undo: () => press('Undo'),
    'undo again': () => press('Undo'),
    redo: () => press('Redo'),
    back: async () => (await page.evaluate('navigation.canGoBack')) && page.goBack(),
    reload: () => page.reload(),
  };
}

/** Reports the link, the result and the cycles whenever the page changes with the ✓ on it. */
function watchMarks() {
  let last = '';
  new MutationObserver(() => {
    if (!document.querySelector('.result .good')) return;
    const text = (id: string) => document.querySelector(`[data-testid=${id}]`)?.textContent;
    const seen = JSON.stringify([location.hash, text('result'), text('cycles')]);
    if (seen !== last) Reflect.get(globalThis, 'sawMark')(seen);
    last = seen;
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}

const answers = new Map<string, string[] | undefined>();

/** The result and the cycles that the command line gives, as the app writes them. There are none if it refuses. */
async function commandLine(link: string) {
  const project = core.readLink(link);
  const key = JSON.stringify({ ...project, cursor: 0, view: {} });
  if (!answers.has(key)) {
    const { status, stdout } = await execute([
      process.execPath,
      CLI,
      'run',
      project.design,
      '--project',
      link,
      '--json',
    ]);
    answers.set(key, status === 0 ? spell(JSON.parse(stdout)) : undefined);
  }
  return answers.get(key);
}

function spell({ result, digits = [], cycles }: core.Summary) {
  const point = result === 'infinity' ? 'The point at infinity' : result && `x${result.x}y${result.y}`;
  const recoding = `A τNAF of ${digits.length} digits, ${digits.filter(Boolean).length} of them nonzero`;
  return [point ?? recoding, cycles.toLocaleString('en-US')];
}

/** The links that pressing a button leads through, until it is disabled. */
function linksAlong(page: Page, name: string) {
  return exactly(page, name).evaluate(async (control: HTMLButtonElement) => {
    const links = [location.hash];
    while (!control.disabled) {
      control.click();
      for (let waits = 0; waits < 400 && location.hash === links.at(-1); waits++) {
        await new Promise((resume) => setTimeout(resume, 5));
      }
      links.push(location.hash);
    }
    return links;
  });
}

test(`${ACTIONS} random actions lose no text and show no wrong ✓`, async ({ page }) => {
  test.setTimeout(ACTIONS * 6000);
  const marks: string[] = [];
  await page.exposeFunction('sawMark', (seen: string) => marks.push(seen));
  await page.addInitScript(watchMarks);
  await page.reload();

  const roll = dice(SEED);
  const typed = new Set<string>();
  const actions = Object.entries(actionsOf(page, roll, typed));
  let checked = 0;
  for (let count = 0; count < ACTIONS; count++) {
    await expect(button(page, 'Download RTL')).toBeVisible();
    const [name, act] = pick(roll, actions);
    await act();
    // Every other action comes before the app has finished with the one before.
    if (roll(2) === 0) await expect(page.locator('.running')).toHaveCount(0);
    for (const seen of marks.splice(0)) {
      const [link, ...shown] = JSON.parse(seen);
      if (link === '') continue;
      expect(shown, `after action ${count}, ${name}: ${link}`).toEqual(await commandLine(link));
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(ACTIONS / 5);

  await exactly(page, 'Workbench').click();
  await idle(page);
  const links = [...(await linksAlong(page, 'Redo')), ...(await linksAlong(page, 'Undo'))];
  const reached = links.map((link) => JSON.stringify(core.readLink(link))).join();
  expect(typed.size).toBeGreaterThan(ACTIONS / 10);
  expect([...typed].filter((text) => !reached.includes(text))).toEqual([]);
  console.log(`${typed.size} texts, ${checked} marks, ${answers.size} runs of the command line`);
});
