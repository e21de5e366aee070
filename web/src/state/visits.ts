// Whether this browser has been here before.

const KEY = 'tauscope.workbench.v1';

/** Anything that the app has stored tells of a visit, but for the choice of a theme. */
export function isFirstVisit(): boolean {
  try {
    return !Object.keys(localStorage).some((key) => /^tauscope\.(?!theme)/.test(key));
  } catch {
    return true;
  }
}

/** From now on, the app opens on the workbench. */
export function rememberVisit(): void {
  try {
    localStorage.setItem(KEY, 'seen');
  } catch {
    // With storage blocked, every visit is a first one.
  }
}
