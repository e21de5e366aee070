// What `npm test` leaves to `npm run test:full`. Both runners list those tests as skipped.

export const IS_FULL = Boolean(process.env.TAUSCOPE_FULL);

/** Whether the case at a place in a long list is run. `npm test` runs the first, and every third after it. */
export function isSampled(index: number): boolean {
  return IS_FULL || index % 3 === 0;
}
