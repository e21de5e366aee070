import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'bench' ? ['e2e/bench/*.bench.ts'] : ['web/**/*.test.ts', 'e2e/**/*.test.ts'],
    // Many tests compile Verilog. The limit only catches a hang.
    testTimeout: 1_800_000,
    maxWorkers: 2,
    maxConcurrency: 2,
  },
}));
