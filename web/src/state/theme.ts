// Light or dark: the system's choice, until the user makes their own.

import { create } from 'zustand';

export type Theme = 'light' | 'dark';

const KEY = 'tauscope.theme';
const system = matchMedia('(prefers-color-scheme: dark)');

function stored(): Theme | undefined {
  try {
    const value = localStorage.getItem(KEY);
    return value === 'light' || value === 'dark' ? value : undefined;
  } catch {
    return undefined;
  }
}

export const useTheme = create<Theme>(() => 'light');

function apply(theme: Theme = stored() ?? (system.matches ? 'dark' : 'light')): void {
  document.documentElement.dataset.theme = theme;
  useTheme.setState(theme, true);
}

export function toggleTheme(): void {
  const theme = useTheme.getState() === 'dark' ? 'light' : 'dark';
  apply(theme);
  try {
    localStorage.setItem(KEY, theme);
  } catch {
    // With storage blocked, the choice lasts until the page is closed.
  }
}

system.addEventListener('change', () => apply());
apply();
