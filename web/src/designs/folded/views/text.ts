import { bitsOf, shortHex } from '../../../run/values';

/** The width of a character of the monospace font, as a share of its size. */
export const GLYPH = 0.61;

/** A value bit by bit if it is short and there is room for that many characters, or else as hex. */
export function valueText(hex: string, bits: number, characters: number): string {
  return bits <= Math.min(characters, 20)
    ? bitsOf(hex, bits)
    : shortHex(hex, Math.max(3, Math.floor(characters)));
}
