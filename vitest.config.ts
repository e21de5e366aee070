import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'bench' ? ['e2e/bench/*.bench.ts'] : ['web/**/*.test.ts', 'e2e/**/*.test.ts'],
    // Many tests compile Verilog. The limit only catches a hang.
    testTimeout: 1_800_000,
    // Verilator's runtime and headers take longer to compile than most cores do. So the runtime is cached, and a
    // core is compiled as one file.
    env: {
      OBJCACHE: 'ccache',
      CCACHE_DIR: resolve('wasm-core/target/ccache'),
      CCACHE_MAXSIZE: '500M',
      MAKEFLAGS: 'VM_PARALLEL_BUILDS=0',
    },
    // A benchmark of speed needs the computer to itself.
    maxWorkers: mode === 'bench' ? 1 : 2,
    maxConcurrency: 2,
  },
}));
