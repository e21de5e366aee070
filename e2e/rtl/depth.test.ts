import { expect, test } from 'vitest';
import { IS_FULL } from '../support/full';
import { FORMS, synthesize } from '../support/synthesis';

test.runIf(IS_FULL)(
  'with ripple-carry adders, depth falls from double lazy to accelerated, and with each stage',
  async () => {
    const depths: number[] = [];
    for (const { algorithm, stages } of FORMS.slice(1)) {
      const parameters = { algorithm, stages, adders: 'ripple' };
      const { levels } = await synthesize({ design: 'converter', curve: 'K-163', parameters });
      depths.push(levels);
    }
    expect(
      depths.slice(1).map((depth, index) => depth < depths[index]),
      String(depths),
    ).toEqual([true, true, true]);
  },
);
