// A student who has the screen and nothing else: the lesson's text so far, and the views beside it.

import type { Page } from '@playwright/test';
import { button, enter, exactly, expect, field, idle } from '../fixtures';

export const dock = (page: Page) => page.getByRole('complementary', { name: 'Course' });

/** The step as it reads, with each formula in TeX. */
function readStep(page: Page) {
  return dock(page)
    .locator('.dock-body')
    .evaluate((body) => {
      const copy = body.cloneNode(true) as Element;
      for (const folded of copy.querySelectorAll('details, style')) folded.remove();
      for (const formula of copy.querySelectorAll('.katex'))
        formula.replaceWith(formula.querySelector('annotation')?.textContent ?? '');
      for (const cell of copy.querySelectorAll('td, th')) cell.append(' ');
      return copy.textContent.replace(/(\d),(\d{3})/g, '$1$2').replace(/\s+/g, ' ');
    });
}

export class Reader {
  /** The latest step last. */
  private text = '';

  constructor(readonly page: Page) {}

  async read() {
    this.text += ` ${await readStep(this.page)}`;
  }

  /** The groups of the latest place in the lesson that has this pattern. */
  words(pattern: RegExp) {
    const found = [...this.text.matchAll(new RegExp(pattern, 'g'))].at(-1);
    if (!found) throw new Error(`The lesson has not said ${pattern}:${this.text}`);
    return found.slice(1);
  }

  numbers(pattern: RegExp) {
    return this.words(pattern).map(Number);
  }

  /** Types a scalar, and reads the Result panel. */
  async multiple(k: number) {
    await enter(this.page, field(this.page, 'Scalar k'), k);
    await idle(this.page);
    const result = await this.page.getByTestId('result').innerText();
    return { x: result.match(/x\s+(\w+)/)?.[1] ?? '', isInfinity: result.includes('infinity') };
  }

  /** The first thing that the step has drawn its frame round. */
  private framed() {
    return this.page.evaluateHandle(() => {
      const isFramed = (element: Element) => /solid 3px|3px solid/.test(getComputedStyle(element).outline);
      return [...document.querySelectorAll('.app *')].filter(isFramed)[0];
    });
  }

  /** Types the instruction's number into the framed field, or chooses the option there that it names. */
  private async set(instruction: string) {
    const name = await (await this.framed()).getAttribute('data-field');
    const box = this.page.locator(`[data-field=${name}]`);
    if (await box.getByRole('textbox').count())
      return enter(this.page, box.getByRole('textbox'), instruction.match(/\d+/)?.[0] ?? '');
    const options = await box.getByRole('radiogroup').locator('label').allInnerTexts();
    const named = options.filter((option) => new RegExp(`\\b${option}\\b`, 'i').test(instruction));
    expect(named, instruction).toHaveLength(1);
    await box.getByRole('radio', { name: named[0], exact: true }).check();
  }

  /** Does what the step says in bold. */
  async obey() {
    const bold = await dock(this.page).locator('.prose strong').allInnerTexts();
    expect(bold).toHaveLength(1);
    const [, verb, rest] = bold[0].match(/^(\w+) (.*?)\.?$/s) ?? [];
    if (/^step$/i.test(verb)) {
      const aFew = 3;
      const times = Number(rest.match(/(\d+) times/)?.[1] ?? aFew);
      for (let time = 0; time < times; time++) await button(this.page, 'Step forward').click();
    } else if (/^(type|set|choose|switch)$/i.test(verb)) await this.set(rest);
    else if (verb === 'Tick') await this.page.getByRole('checkbox', { name: rest }).check();
    else if (verb === 'Press')
      await this.page.getByRole('radio', { name: rest }).or(exactly(this.page, rest)).click();
    else if (/^(Click|Drag)$/.test(verb)) await (await this.framed()).click();
    else throw new Error(`A student would not know how to "${bold[0]}"`);
  }
}
