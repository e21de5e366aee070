// `npm start`: sets up, builds and serves. Further arguments go to `tauscope serve`.

import { pathToFileURL } from 'node:url';
import { build, CLI } from './lib/build.mjs';
import { installPackages } from './lib/setup.mjs';

installPackages();
build();
process.argv.splice(2, 0, 'serve');
await import(pathToFileURL(CLI).href);
