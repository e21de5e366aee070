// `npm test`: sets up, builds, lints and tests.
// `--quick` leaves out what takes long, and all that needs a browser or an HDL tool. `--full` runs the long
// lists of cases whole, and adds the slow tests, the newest HDL tools and the driver on RV32I.

import { build } from './lib/build.mjs';
import { installPackages } from './lib/setup.mjs';
import { core, fail, output, run, tool } from './lib/shell.mjs';
import {
  installCrossCompiler,
  installLinters,
  installNewestTools,
  installRouter,
  installTestTools,
} from './lib/system.mjs';

/** The Rust test files that take more than a few seconds each. */
const SLOW_RUST_TESTS = ['conformance', 'converter', 'fap', 'methods', 'parallel', 'window'];

/** @returns {void} */
function lint() {
  run(['cargo', 'fmt', '--all', '--check'], core);
  run(['cargo', 'clippy', '--locked', '--workspace', '--all-targets', '--', '-D', 'warnings'], core);
  tool(['biome', 'check', '--error-on-warnings']);
  tool(['tsc']);
  tool(['tsc', '--project', 'web/offline']);
}

/**
 * The flags that make `cargo test` run all but the slow files. Cargo can only be told which to run.
 * @returns {string[]}
 */
function quickRustTargets() {
  const metadata = output(['cargo', 'metadata', '--no-deps', '--format-version', '1']);
  /** @type {{ packages: { targets: { name: string, kind: string[] }[] }[] }} */
  const { packages } = JSON.parse(metadata ?? fail('Cargo cannot read the workspace.'));
  const tests = packages.flatMap(({ targets }) => targets).filter(({ kind }) => kind.includes('test'));
  const quick = tests.filter(({ name }) => !SLOW_RUST_TESTS.includes(name));
  return ['--lib', ...quick.flatMap(({ name }) => ['--test', name])];
}

const quick = process.argv.includes('--quick');
const full = process.argv.includes('--full');
if (full) process.env.TAUSCOPE_FULL = '1';

installPackages();
build();
installLinters();
if (!quick) await installTestTools();
if (full) {
  installCrossCompiler();
  installRouter();
  process.env.TAUSCOPE_NEWEST ??= installNewestTools();
}
lint();

const cargoTest = ['cargo', 'test', '--locked', '--workspace', '--exclude', 'tauscope-bindgen', '--quiet'];
if (quick) {
  run([...cargoTest, ...quickRustTargets()], core);
  tool(['vitest', 'run', '--mode', 'quick']);
} else {
  run(full ? [...cargoTest, '--', '--include-ignored'] : cargoTest, core);
  tool(['vitest', 'run']);
  tool(['playwright', 'test']);
}
