// `npm test`: sets up, builds, lints and tests. `--full` widens the model-against-RTL matrix.

import { build } from './lib/build.mjs';
import { installPackages } from './lib/setup.mjs';
import { core, run, tool } from './lib/shell.mjs';
import { installLinters, installTestTools } from './lib/system.mjs';

if (process.argv.includes('--full')) process.env.TAUSCOPE_FULL = '1';

installPackages();
build();
installLinters();
await installTestTools();

run(['cargo', 'fmt', '--all', '--check'], core);
run(['cargo', 'clippy', '--locked', '--workspace', '--all-targets', '--', '-D', 'warnings'], core);
tool(['biome', 'check', '--error-on-warnings']);
tool(['tsc']);
tool(['tsc', '--project', 'web/offline']);

run(['cargo', 'test', '--locked', '--workspace', '--exclude', 'tauscope-bindgen', '--quiet'], core);
tool(['vitest', 'run']);
tool(['playwright', 'test']);
