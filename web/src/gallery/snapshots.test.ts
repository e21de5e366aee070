// @vitest-environment happy-dom

// Each example's markup is kept in a file beside it. After an intended change: npx vitest run snapshots --update

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { act } from 'react';
import { createRoot } from 'react-dom/client';
import { expect, test, vi } from 'vitest';
import { initSync } from '../../wasm/core';
import { drawExample, EXAMPLES } from './collection';

// Fonts differ between computers, so here every character is equally wide.
vi.mock('../views/ruler', () => ({ textWidth: (text: string, size: number) => text.length * size * 0.55 }));
vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
initSync({ module: readFileSync(join(import.meta.dirname, '../../wasm/core_bg.wasm')) });

/** One element a line, and coordinates to a hundredth, so that a change makes a diff that can be read. */
function tidy(markup: string) {
  const round = (value: string) =>
    value.replace(/-?\d+\.\d{3,}(e-\d+)?/g, (number) => String(Number(Number(number).toFixed(2))));
  const rounded = markup.replace(/="[^"]*"/g, round);
  return `${rounded.replace(/>(?=<[^/])/g, '>\n')}\n`;
}

for (const { folder, example } of EXAMPLES) {
  test(`${folder}: ${example.name}`, async () => {
    const container = document.createElement('div');
    const root = createRoot(container);
    act(() => root.render(drawExample(example)));
    // A register list has an SVG in each row, so an SVG stands for its view only if it has a title.
    const svg = container.querySelector('svg > title')?.parentElement;
    const markup = svg ? new XMLSerializer().serializeToString(svg) : container.innerHTML;
    act(() => root.unmount());

    expect(markup).not.toBe('');
    expect(markup).not.toMatch(/NaN|undefined/);
    await expect(tidy(markup)).toMatchFileSnapshot(
      `${folder}/snapshots/${example.name}.${svg ? 'svg' : 'html'}`,
    );
  });
}
