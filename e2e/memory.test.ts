// The core's memory. A WASM memory never shrinks, so its size is the most that was ever in use.

import { expect, test } from 'vitest';
import { type Case, complete, core, memory, presets } from './support/core';

function visit(job: Case) {
  const session = complete(job);
  session.report();
  session.frames(new Uint32Array([session.cycles() >> 1]));
  session.free();
}

test('200 changes of configuration do not grow it', () => {
  const designs = core.catalog().designs.map(({ about }) => about);
  const change = (index: number) => {
    const { name, curve } = designs[index % 5];
    const parameters = [
      { digit: 1 + (index % 40) },
      { stages: 1 + (index % 3) },
      { stages: 1 + (index % 8) },
      { block: 40 + (index % 40) },
      { block: 16 << (index % 2) },
    ];
    visit({ design: name, curve, parameters: parameters[index % 5], scalars: [String(1e9 + index)] });
  };
  for (let index = 0; index < 120; index++) change(index);
  const before = memory.buffer.byteLength;
  for (let index = 0; index < 200; index++) change(index);
  expect(memory.buffer.byteLength).toBe(before);
});

test('no preset needs 256 MB', () => {
  for (const preset of presets) visit(preset);
  expect(memory.buffer.byteLength).toBeLessThan(256e6);
});
