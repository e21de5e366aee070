// Standard output.

export interface Json {
  json?: boolean;
}

/** Prints a value as JSON if that is asked for, or else the lines. */
export function print(options: Json, value: object, lines: string[]): void {
  console.log(options.json ? JSON.stringify(value, null, 2) : lines.join('\n').trimEnd());
}
