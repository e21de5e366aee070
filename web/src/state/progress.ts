// How far the reader is in each lesson. It stays in this browser.

import { create } from 'zustand';

const KEY = 'tauscope.progress.v1';

export type Progress = Record<string, { step?: number; passed?: boolean } | undefined>;

function stored(): Progress {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? '{}') };
  } catch {
    return {};
  }
}

/** Whether this browser lets the app keep anything. */
export function canStore(): boolean {
  try {
    return localStorage.length >= 0;
  } catch {
    return false;
  }
}

export const useProgress = create<Progress>(stored);

export function remember(lesson: string, change: Progress[string]): void {
  // Another tab may have got further.
  const known = { ...useProgress.getState(), ...stored() };
  useProgress.setState({ ...known, [lesson]: { ...known[lesson], ...change } });
  try {
    localStorage.setItem(KEY, JSON.stringify(useProgress.getState()));
  } catch {
    // With storage blocked, it lasts until the page is closed.
  }
}

const ROUTE_KEY = 'tauscope.route.v1';

/** The route through the lessons that the reader has chosen. */
export const useRoute = create<{ route?: string }>(() => ({
  route: (canStore() && localStorage.getItem(ROUTE_KEY)) || undefined,
}));

export function chooseRoute(route: string | undefined): void {
  useRoute.setState({ route });
  try {
    localStorage.setItem(ROUTE_KEY, route ?? '');
  } catch {
    // It too then lasts until the page is closed.
  }
}
