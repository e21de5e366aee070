// `npm run bench`: sets up, builds and measures.

import { build } from './lib/build.mjs';
import { installPackages } from './lib/setup.mjs';
import { tool } from './lib/shell.mjs';
import { installCrossCompiler, installRouter, installTestTools } from './lib/system.mjs';

installPackages();
build();
await installTestTools();
installCrossCompiler();
installRouter();
tool(['vitest', 'run', '--mode', 'bench']);
