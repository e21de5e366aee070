import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['web/**/*.test.ts', 'e2e/**/*.test.ts'],
    // Many tests compile Verilog. The limit only catches a hang.
    testTimeout: 900_000,
    hookTimeout: 900_000,
    maxWorkers: 2,
    maxConcurrency: 2,
  },
});
