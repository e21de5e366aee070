// The Vite plugin that compiles the core again when its source changes, and then reloads the page.

import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { normalizePath } from 'vite';
import { core } from './shell.mjs';
import { WASM_FOLDER, wasmCommands } from './wasm.mjs';

/** @typedef {import('vite').ViteDevServer} Server */

/**
 * Compiles once. The compiler's complaints go to the terminal, and over the page.
 * @param {Server} server
 * @returns {Promise<void>}
 */
async function compile(server) {
  const { logger } = server.config;
  logger.info('Compiling the core…', { timestamp: true });
  try {
    for (const [program = '', ...args] of wasmCommands('watch')) {
      await promisify(execFile)(program, args, { cwd: core });
    }
    logger.info('Compiled the core.', { timestamp: true });
    server.moduleGraph.invalidateAll();
    server.ws.send({ type: 'full-reload' });
  } catch (thrown) {
    const message = thrown instanceof Error ? thrown.message : String(thrown);
    logger.error(message);
    server.ws.send({ type: 'error', err: { message, stack: '' } });
  }
}

/** @returns {import('vite').Plugin} */
export function watchCore() {
  // The page must not reload while the glue and the WASM file are half written, so Vite leaves them alone.
  const ignored = [join(core, 'target'), WASM_FOLDER].map((folder) => `${normalizePath(folder)}/**`);
  return {
    name: 'watch-core',
    config: () => ({ server: { watch: { ignored } } }),
    configureServer(server) {
      // Any number of changes during one compilation lead to one more.
      let compilations = Promise.resolve();
      let queued = false;
      server.watcher.add(core);
      server.watcher.on('all', (_event, path) => {
        if (queued || !path.startsWith(core)) return;
        queued = true;
        compilations = compilations.then(() => {
          queued = false;
          return compile(server);
        });
      });
    },
  };
}
