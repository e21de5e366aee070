// How a student answers each question, by the title of its step: with a pencil, or by looking at a view.

import { button, chooser, cycle, expect } from '../fixtures';
import { binary, carryless, chainLength, modulo, naf, quotient, reduced, rotated, tauNaf } from './pencil';
import type { Reader } from './reader';

type Answer = (reader: Reader) => number | string | Promise<number | string>;

const productsInGraph: Answer = ({ page }) => page.locator('.graph .badge', { hasText: '×' }).count();
/** The one answer that takes insight, and no work: a rotation is no product. */
const none: Answer = () => 0;
const allButTheFirst =
  (pattern: RegExp): Answer =>
  (reader) =>
    reader.numbers(pattern)[0] - 1;
const fieldPolynomial = (reader: Reader) => binary(reader.words(/(?:or|XOR with) (10010\d)/)[0]);

const productOfTwo: Answer = (reader) => {
  const [a, b] = reader.words(/Now multiply ([01 ]+) (?:and|by) ([01 ]+)\./).map(binary);
  return carryless(a, b).toString(2);
};

/** The cycles of `folded`'s product, with what its lesson has said comes on top of the cells. */
function foldedProduct(reader: Reader, m: number, block: number, word: number) {
  const [more] = reader.numbers(/a product takes (\d+) cycles more/);
  return Math.ceil(m / block) * Math.ceil(m / word) + more;
}

async function hardware({ page }: Reader, name: string) {
  return Number(await page.getByRole('textbox', { name }).inputValue());
}

export const ANSWERS: Record<string, Record<string, Answer>> = {
  curve: {
    'A curve is a set of points': async ({ page }) => {
      const dots = await page.locator('.points circle.point:has(title)').count();
      return dots + 1;
    },
    'Round in a circle': async (reader) => {
      let k = 1;
      while (!(await reader.multiple(k)).isInfinity) k++;
      return k;
    },
    'On paper: counting in a circle': (reader) => {
      const [n] = reader.numbers(/The order is n = (\d+)/);
      return reader.numbers(/same point as (\d+)P/)[0] % n;
    },
    'Exercise: a key exchange': async (reader) => {
      const [a, b] = reader.numbers(/a = (\d+) secret.*b = (\d+) secret/);
      return (await reader.multiple(a * b)).x;
    },
  },
  'double-and-add': {
    'On paper: thirteen': (reader) => chainLength(reader.numbers(/operations does (\d+) take/)[0]),
    'At full size': allButTheFirst(/The scalar has (\d+) bits/),
    'Exercise: a NAF by hand': (reader) => naf(reader.numbers(/Type the NAF of (\d+)/)[0]).join(' '),
  },
  bases: {
    'On paper: a product': (reader) => {
      const factor = binary(reader.words(/Now multiply ([01]+) by z/)[0]);
      return reduced(factor << 1, fieldPolynomial(reader)).toString(2);
    },
    'Another basis': (reader) => {
      const z = 0b10;
      const square = (element: number) => reduced(carryless(element, element), fieldPolynomial(reader));
      let squarings = 1;
      for (let power = square(z); power !== z; power = square(power)) squarings++;
      return squarings;
    },
    'Predict a square': (reader) => rotated(reader.words(/in normal basis is ([01 ]+)/)[0], 1),
    'At full size': none,
    'Exercise: a higher power': (reader) => {
      const [bits, exponent] = reader.words(/an element x is ([01 ]+)Type the bits of x\^(\d+)/);
      return rotated(bits, Math.log2(Number(exponent)));
    },
  },
  multiplier: {
    'On paper: counting the cycles': (reader) => {
      const [m, digit] = reader.numbers(/product of (\d+) bits take with \\nu = (\d+)/);
      const loadAndRegister = 2;
      return Math.ceil(m / digit) + loadAndRegister;
    },
    'Predict the real one': (reader) => {
      const [m, more, digit] = reader.numbers(/On (\d+) bits.*rceil \+ (\d+).*with \\nu = (\d+)\?/);
      return Math.ceil(m / digit) + more;
    },
  },
  projective: {
    'On paper: a sum by its slope': (reader) => {
      const [p, x1, y1, x2, y2] = reader.numbers(/modulo (\d+):.*from \((\d+), (\d+)\) to \((\d+), (\d+)\)/);
      return quotient(y2 - y1, x2 - x1, p);
    },
    'Many names for one point': (reader) => {
      const [p] = reader.numbers(/modulo (\d+)/);
      const [x, z] = reader.numbers(/the point \((\d+), \d+\) is.*X with Z = (\d+)/);
      return (x * z ** 2) % p;
    },
    'The price': productsInGraph,
    'Exercise: back to x and y': (reader) => {
      const [p, y, z] = reader.numbers(/A run modulo (\d+) ends.*= \(\d+, (\d+), (\d+)\)/);
      return quotient(y, z ** 3, p);
    },
  },
  inversion: {
    'A slope needs a division': productsInGraph,
    'On paper: an inverse': (reader) => (binary(reader.words(/1\/z = \S+ ([01 ]+)/)[0]) >> 1).toString(2),
    'Predict the real one': (reader) => chainLength(reader.numbers(/Here m is (\d+)/)[0] - 1) + 2,
    'Exercise: a larger field': (reader) => chainLength(reader.numbers(/m - 1 is (\d+)/)[0]) + 2,
  },
  ladder: {
    'On paper: four rungs': (reader) => binary(reader.words(/Now take k = \d+, or ([01]+)/)[0].slice(0, -1)),
    'What waits for what': productsInGraph,
  },
  karatsuba: { 'On paper: three products': productOfTwo },
  pipeline: {
    Bubbles: async ({ page }) => {
      await chooser(page, 'Step by').selectOption('point operation');
      const nextBit = async () => {
        const before = await cycle(page);
        await button(page, 'Step forward').click();
        await expect.poll(() => cycle(page)).toBeGreaterThan(before);
        return cycle(page);
      };
      const first = await nextBit();
      return (await nextBit()) - first;
    },
  },
  frobenius: {
    'A map that is almost free': none,
    'Only the additions are left': allButTheFirst(/and (\d+) of them are not 0/),
    'Exercise: by hand': (reader) => tauNaf(reader.numbers(/Type the τNAF of (\d+)/)[0], 0).join(' '),
  },
  windows: { 'At full size': allButTheFirst(/With the width 4 it has (\d+)/) },
  folding: {
    'On paper: word by word': productOfTwo,
    'Count the cells': (reader) => {
      const [block, word] = reader.numbers(/a block of (\d+) bits of A by a word of (\d+) bits/);
      return foldedProduct(reader, reader.numbers(/The field has (\d+) bits/)[0], block, word);
    },
    'The same hardware, another curve': async (reader) => {
      const [block, m] = reader.numbers(/one block of (\d+).*loads B-(\d+)/);
      return foldedProduct(reader, m, block, await hardware(reader, 'Word'));
    },
  },
  montgomery: {
    'On paper: clearing the last digit': (reader) => {
      const [p, a, b] = reader.numbers(/with p = (\d+).*product of (\d+) and (\d+)/);
      let sum = a * b;
      while (sum % 10 !== 0) sum += p;
      return sum / 10;
    },
    'Getting rid of R': (reader) => {
      const [r, a] = reader.numbers(/With R = (\d+), how is (\d+) kept/);
      return (a * r) % reader.numbers(/with p = (\d+)/)[0];
    },
  },
  overlap: {
    'On paper: the first bound': (reader) => {
      const [products, cycles] = reader.numbers(/This step has (\d+) products of (\d+) cycles/);
      return products * cycles;
    },
    'At full size': (reader) => {
      const [products, cycles] = reader.numbers(/P-256 a step has (\d+) products of (\d+) cycles/);
      return Math.ceil(products / 2) * cycles;
    },
  },
  carries: {
    'A ladder for comparison': async ({ page }) => {
      const verdicts = page.locator('[data-reading]');
      await expect(verdicts.first()).toBeVisible();
      return verdicts.filter({ hasText: 'Reads all' }).count();
    },
  },
  signatures: {
    'A shared secret': async (reader) => {
      const [n, a, b] = reader.numbers(/order n = (\d+).*a = (\d+).*b = (\d+)/);
      return Number.parseInt((await reader.multiple((a * b) % n)).x, 16);
    },
    'On paper: a signature': (reader) => {
      const [n] = reader.numbers(/order n = (\d+)/);
      const [d, k, r, z] = reader.numbers(/d = (\d+).*here k = (\d+).*which is (\d+).*hash z = (\d+)\?/);
      return quotient(z + r * d, k, n);
    },
    'Exercise: a nonce used twice': (reader) => {
      const [n] = reader.numbers(/order n = (\d+)/);
      const [z1, r, s1, z2, s2] = reader.numbers(/Hash z Its r Its s (\d+) (\d+) (\d+) (\d+) \d+ (\d+)/);
      const nonce = quotient(z1 - z2, s1 - s2, n);
      return quotient(modulo(s1 * nonce - z1, n), r, n);
    },
  },
  power: {
    'On paper: what a register draws': (reader) => {
      const [before, after] = reader.words(/toggle from ([01]+) to ([01]+)/).map(binary);
      return (before ^ after).toString(2);
    },
  },
  verilog: {
    'The schedule is a ROM': async ({ page }) => {
      const [step] = (await page.locator('.preview').innerText()).match(/Ladder step.*?\n\s*\/\/ /s) ?? [''];
      return step.match(/issue (\w+ = )?[\w^]+\*[\w^]+(;|$)/gm)?.length ?? 0;
    },
    'A testbench that knows the answer': async ({ page }) =>
      (await page.locator('.preview').innerText()).match(/(\d+);.*done_o pulses/)?.[1] ?? '',
  },
  today: {
    'A curve made for the ladder': productsInGraph,
    'On paper: how large is safe?': (reader) => reader.numbers(/a curve of (\d+) bits/)[0] / 2,
    'Exercise: a higher aim': async (reader) => {
      const [security] = reader.numbers(/asks for (\d+) bits/);
      const names = await chooser(reader.page, 'Curve').locator('option').allInnerTexts();
      const sizes = names.map((name) => Number(name.match(/^P-(\d+)/)?.[1]));
      return Math.min(...sizes.filter((size) => size >= 2 * security));
    },
  },
};
