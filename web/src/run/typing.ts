// Text that is being typed. A field hands it to the project after a pause, or sooner if something else needs it.

const waiting = new Set<() => void>();

/** Calls `commit` after a pause, or at `commitTyping`. Returns how to call it off. */
export function commitLater(commit: () => void, pauseMs: number): () => void {
  const now = (): void => {
    cancel();
    commit();
  };
  const timer = setTimeout(now, pauseMs);
  const cancel = (): void => {
    clearTimeout(timer);
    waiting.delete(now);
  };
  waiting.add(now);
  return cancel;
}

/**
 * Ends every such pause, and says whether there was any. It comes before whatever replaces or stores the project,
 * so that no keystroke is lost.
 */
export function commitTyping(): boolean {
  const commits = [...waiting];
  for (const commit of commits) if (waiting.has(commit)) commit();
  return commits.length > 0;
}

/** The one change that makes `after` of `before`: the stretch from `from` to `to` gives way to `insert`. */
export function difference(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}
