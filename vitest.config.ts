import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'bench' ? ['e2e/bench/*.bench.ts'] : ['web/**/*.test.ts', 'e2e/**/*.test.ts'],
    // Many tests compile Verilog. The limit only catches a hang.
    testTimeout: 1_800_000,
    // Verilator's runtime takes longer to compile than most cores do, and is the same for all of them.
    env: { OBJCACHE: 'ccache', CCACHE_DIR: resolve('wasm-core/target/ccache'), CCACHE_MAXSIZE: '500M' },
    maxWorkers: 2,
    maxConcurrency: 2,
  },
}));
