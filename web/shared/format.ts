// Numbers and words as both the app and the command line write them.

/** 8151 as "8,151". */
export function count(value: number): string {
  return value.toLocaleString('en-US');
}
