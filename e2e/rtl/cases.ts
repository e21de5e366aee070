// The cases of all designs, gathered from their files in designs/.

import type { RtlCases } from '../support/cases';
import { type Case, core } from '../support/core';

const files = import.meta.glob<RtlCases>('./designs/*.ts', { eager: true, import: 'cases' });

const designs = core.catalog().designs.map(({ about }) => {
  const cases = files[`./designs/${about.name}.ts`];
  if (!cases) throw new Error(`e2e/rtl/designs/${about.name}.ts is missing`);
  return cases;
});

/** One kind of case, of every design. */
export function gather(kind: (cases: RtlCases) => Case[] | undefined) {
  return designs.flatMap((cases) => kind(cases) ?? []);
}
