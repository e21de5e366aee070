// `npm run build`, and `prepare` when the package is packed or installed from git.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './lib/build.mjs';
import { installPackages } from './lib/setup.mjs';
import { root } from './lib/shell.mjs';

// Within `prepare`, npm has just installed the packages and must not be started again on the same folder.
if (process.env.npm_lifecycle_event !== 'prepare' || !existsSync(join(root, 'node_modules')))
  installPackages();
build();
