// `npm run dev`: serves the app and the gallery of views from their source, and follows every change.

import { join } from 'node:path';
import { installPackages, installRust } from './lib/setup.mjs';
import { core, root, run } from './lib/shell.mjs';
import { wasmCommands } from './lib/wasm.mjs';

installPackages();
installRust();
for (const command of wasmCommands('watch')) run(command, core);

// These need the packages, which may only just have been installed.
const { createServer } = await import('vite');
const { watchCore } = await import('./lib/watch.mjs');

const server = await createServer({ configFile: join(root, 'vite.config.ts'), plugins: [watchCore()] });
await server.listen();
server.printUrls();
console.log(`  The gallery of views is at ${server.resolvedUrls?.local[0]}gallery.html`);
