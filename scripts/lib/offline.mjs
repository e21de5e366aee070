// Writes the service worker, with the list of the built app's files.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.mjs';

/**
 * @param {string} app the built app's folder
 * @returns {void}
 */
export function writeServiceWorker(app) {
  // Every browser that runs the app takes its fonts as WOFF2.
  const files = readdirSync(app, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(app, path)).isFile() && !/\.(woff|ttf)$/.test(path))
    .sort();
  const fingerprint = files.reduce(
    (hash, path) => hash.update(readFileSync(join(app, path))),
    createHash('sha256'),
  );
  const urls = files.map((path) => `./${path.replaceAll('\\', '/').replace(/^index\.html$/, '')}`);
  const source = readFileSync(join(root, 'web', 'service-worker.js'), 'utf8');
  writeFileSync(
    join(app, 'service-worker.js'),
    source.replace('@FILES@', urls.join(' ')).replace('@FINGERPRINT@', fingerprint.digest('hex')),
  );
}
