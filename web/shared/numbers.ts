/** `value`, kept between two bounds. Where they cross, the lower one wins. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** The first of `shown` items in a row, out of `total`, that have `centre` as near their middle as can be. */
export function windowStart(centre: number, shown: number, total: number): number {
  return clamp(centre - Math.floor(shown / 2), 0, total - shown);
}
