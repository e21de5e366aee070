/** The heading and the text of a Markdown file's opening, and then of each section. */
export function sections(file: string): [string, string][] {
  return file
    .split(/^#{1,2} /m)
    .slice(1)
    .map((section) => [section.split('\n', 1)[0] ?? '', section.replace(/.*/, '').trim()]);
}
