// Seeded choices.

/** A seeded source of whole numbers below a bound. */
export function dice(seed: number) {
  let state = BigInt(seed);
  return (bound: number) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 33n) % bound;
  };
}
export type Dice = ReturnType<typeof dice>;
export const pick = <T>(roll: Dice, items: readonly T[]) => items[roll(items.length)];
