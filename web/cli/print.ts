// What goes to the terminal.

export interface Json {
  json?: boolean;
}

/** Prints a value as JSON if that is asked for, or else the lines. */
export function print(options: Json, value: object, lines: string[]): void {
  console.log(options.json ? JSON.stringify(value, null, 2) : lines.join('\n').trimEnd());
}

export type Labelled = [label: string, value: string];

/** Lines in which the values stand below one another. */
export function aligned(rows: Labelled[]): string[] {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, value]) => `${name.padEnd(width)}  ${value}`);
}

/** Shows how far a command is, on a terminal. */
export function progress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}
