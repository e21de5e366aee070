import { resolve } from 'node:path';
import { defineConfig, type TestUserConfig } from 'vitest/config';

const EVERY_TEST = { include: ['web/**/*.test.ts', 'e2e/**/*.test.ts'] };

/** What `--mode` chooses in its place. */
const SUITES: Record<string, TestUserConfig> = {
  bench: { include: ['e2e/bench/*.bench.ts'] },
  quick: {
    include: ['web/**/*.test.ts', 'e2e/{arbitrary,cli,lessons}.test.ts', 'e2e/released/*.test.ts'],
    // Reading a core's ports takes Yosys.
    testNamePattern: /^(?!.*has the same ports)/,
  },
};

export default defineConfig(({ mode }) => ({
  test: {
    ...(SUITES[mode] ?? EVERY_TEST),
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
