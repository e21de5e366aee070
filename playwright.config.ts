import { defineConfig } from '@playwright/test';
import { systemChromium } from './scripts/lib/system.mjs';

export default defineConfig({
  testDir: 'e2e/app',
  testMatch: '*.spec.ts',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    serviceWorkers: 'block',
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: systemChromium() },
  },
});
