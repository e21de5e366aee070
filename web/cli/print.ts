// What goes to the terminal.

export interface Json {
  json?: boolean;
}

/** Prints a value as JSON if that is asked for, or else the lines. */
export function print(options: Json, value: object, lines: string[]): void {
  endProgress();
  console.log(options.json ? JSON.stringify(value, null, 2) : lines.join('\n').trimEnd());
}

export type Labelled = [label: string, value: string];

/** Lines in which the values stand below one another. */
export function aligned(rows: Labelled[]): string[] {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, value]) => `${name.padEnd(width)}  ${value}`);
}

/** The milliseconds between two reports of progress, and before the first. */
const PAUSE = 200;
let nextReport = performance.now() + PAUSE;
let isShown = false;

/** Shows what a command is about to do, on a terminal. */
export function announce(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(`\r\x1b[K${text}`);
  nextReport = performance.now() + PAUSE;
  isShown = true;
}

/** Shows how far it is, but no more often than can be read. */
export function progress(text: string): void {
  if (performance.now() >= nextReport) announce(text);
}

/** The same for a share from 0 to 1. */
export function percentage(doing: string, share: number): void {
  progress(`${doing}: ${Math.floor(100 * share)} %`);
}

/** Clears the line for what is printed next. */
export function endProgress(): void {
  if (isShown) process.stderr.write('\r\x1b[K');
  isShown = false;
}
